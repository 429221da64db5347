import FilterOutlined from '@ant-design/icons/FilterOutlined';
import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { fold } from '@/domain/text';
import type { Filter } from '@/records/definition';
import { PanelButton } from '@/records/list/PanelButton';
import styles from './FilterBuilder.module.css';
import type { FilterState } from './useFilterState';

/** A list that is longer than this gets a box to search it. */
export const MOST_UNSEARCHED = 9;

function FieldMenu({
  filters,
  onChoose,
}: {
  filters: readonly Filter[];
  onChoose: (filter: Filter) => void;
}): ReactNode {
  const [text, setText] = useState('');
  const shown = filters.filter(({ label }) => fold(label).includes(fold(text.trim())));
  const groups = [...new Set(shown.map(({ group }) => group))];
  return (
    <div className={styles.editor} data-entry>
      {filters.length > MOST_UNSEARCHED && (
        <Input
          aria-label="Find a field"
          placeholder="Filter by…"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onPressEnter={() => shown[0] && onChoose(shown[0])}
        />
      )}
      <div className={styles.options}>
        {groups.map((heading) => (
          <section key={heading ?? ''}>
            {heading && <h3>{heading}</h3>}
            {shown
              .filter(({ group }) => group === heading)
              .map((filter) => (
                <button key={filter.key} type="button" onClick={() => onChoose(filter)}>
                  {filter.label}
                </button>
              ))}
          </section>
        ))}
        {shown.length === 0 && <p>No field has that name.</p>}
      </div>
    </div>
  );
}

/** Choosing a field opens its chip among the `FilterChips`. */
export function AddFilter({ filters, state }: { filters: readonly Filter[]; state: FilterState }): ReactNode {
  return (
    <PanelButton label="Filters" icon={<FilterOutlined />}>
      {(close) => (
        <FieldMenu
          filters={filters}
          onChoose={({ key, firstValue }) => {
            close();
            if (firstValue && !state.values[key]) state.set(key, firstValue);
            state.edit(key);
          }}
        />
      )}
    </PanelButton>
  );
}
