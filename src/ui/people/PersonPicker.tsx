import { Select } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import { nameOf } from '@/domain/profile';
import { SEARCH_LIMITS, type SearchHit } from '@/domain/search';
import type { ControlProps } from '@/ui/form/Field';
import { useDirectory } from './directory';
import { usePeopleSearch } from './peopleSearch';
import { PersonLine } from './PersonLine';

interface Props extends Omit<ControlProps<Id>, 'onChange'> {
  /** The id is empty when the choice is cleared. */
  onChange: (id: Id, hit?: SearchHit) => void;
  /** Which of the people found may be chosen. */
  accepts?: (hit: SearchHit) => boolean;
  placeholder?: string;
  autoFocus?: boolean;
}

function Name({ id }: { id: Id }): ReactNode {
  const name = useDirectory().usePerson(id)?.name;
  return <bdi>{name === null ? 'Removed person' : name}</bdi>;
}

/** Chooses anyone in the pool by typing whatever the search finds. */
export function PersonPicker({ value, onChange, accepts, ...control }: Props): ReactNode {
  const [text, setText] = useState('');
  const { hits = [], busy, problem } = usePeopleSearch(text, accepts ? SEARCH_LIMITS.hits : undefined);
  const options = hits
    .filter((hit) => accepts?.(hit) ?? true)
    .map((hit) => ({ value: hit.id, title: nameOf(hit), hit }));
  const whyNone = text.trim() ? 'Nobody found' : 'Type a name, an email or the end of a phone number';
  return (
    <Select
      placeholder="Search for a person"
      {...control}
      style={{ width: '100%' }}
      value={value || null}
      allowClear
      loading={busy}
      // Enter must not choose someone whom an earlier text found.
      defaultActiveFirstOption={!busy}
      showSearch={{ filterOption: false, searchValue: text, onSearch: setText }}
      options={options}
      optionRender={({ data }) => <PersonLine profile={data.hit} />}
      labelRender={(chosen) => <Name id={String(chosen.value)} />}
      notFoundContent={problem ?? (busy ? 'Searching…' : whyNone)}
      onChange={(id: Id | undefined) => {
        setText('');
        onChange(
          id ?? '',
          hits.find((hit) => hit.id === id),
        );
      }}
    />
  );
}
