import { Select } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import { nameOf } from '@/domain/profile';
import { SEARCH_LIMITS, type SearchHit } from '@/domain/search';
import type { ControlProps } from '@/ui/form/Field';
import { usePeopleSearch } from './peopleSearch';
import { PersonLine } from './PersonLine';
import styles from './PersonLine.module.css';
import { PersonName } from './PersonName';

interface Option {
  value: Id;
  label: ReactNode;
}

/** The value is empty while nobody is chosen. */
interface Props extends ControlProps<Id> {
  /** Follows `onChange` with all that the search knows of the person. */
  onHit?: (hit: SearchHit) => void;
  /** Which of the people found may be chosen. */
  accepts?: (hit: SearchHit) => boolean;
  /** The likely choices, shown until something is typed. */
  offered?: Option[];
  placeholder?: string;
}

/** Chooses anyone in the pool by typing whatever the search finds. */
export function PersonPicker({
  value,
  onChange,
  onHit,
  accepts,
  offered = [],
  ...control
}: Props): ReactNode {
  const [text, setText] = useState('');
  const { hits = [], busy, problem } = usePeopleSearch(text, accepts ? SEARCH_LIMITS.hits : undefined);
  const found: Option[] = hits
    .filter((hit) => accepts?.(hit) ?? true)
    .map((hit) => ({ value: hit.id, title: nameOf(hit), label: <PersonLine profile={hit} /> }));
  const whyNone = text.trim() ? 'Nobody found' : 'Type a name, an email or the end of a phone number';
  return (
    <Select
      placeholder="Search for a person"
      {...control}
      style={{ width: '100%' }}
      value={value || null}
      allowClear
      loading={busy}
      // A virtual list gives screen readers a hidden copy of the options, which holds their ids.
      virtual={false}
      // Enter must not choose someone whom an earlier text found.
      defaultActiveFirstOption={!busy}
      showSearch={{ filterOption: false, searchValue: text, onSearch: setText }}
      options={text.trim() ? found : offered}
      labelRender={(chosen) => <PersonName id={String(chosen.value)} />}
      notFoundContent={<span className={styles.remark}>{problem ?? (busy ? 'Searching…' : whyNone)}</span>}
      onChange={(id: Id | undefined) => {
        const hit = hits.find((each) => each.id === id);
        setText('');
        onChange(id ?? '');
        if (hit) onHit?.(hit);
      }}
    />
  );
}
