import CloseOutlined from '@ant-design/icons/CloseOutlined';
import { Button } from 'antd';
import { type ReactNode, useRef } from 'react';
import type { Filter } from '@/records/definition';
import { Popout } from '@/records/list/Popout';
import styles from './FilterBuilder.module.css';
import type { FilterState } from './useFilterState';

function Chip({ filter, state }: { filter: Filter; state: FilterState }): ReactNode {
  const { key, label } = filter;
  const button = useRef<HTMLButtonElement>(null);
  const [value, open] = [state.values[key] ?? '', state.editing === key];
  const editor = (
    <div className={styles.editor}>
      {filter.control({ 'aria-label': label, value, onChange: (changed) => state.set(key, changed) })}
    </div>
  );
  return (
    <li className={styles.chip}>
      <Popout
        label={`Filter by ${label}`}
        placement="bottomLeft"
        open={open}
        onOpen={(opens) => state.edit(opens ? key : undefined)}
        content={editor}
        button={button}
      >
        <button ref={button} type="button" aria-expanded={open}>
          <span className={styles.name}>{label}</span> {value ? filter.summary(value) : '…'}
        </button>
      </Popout>
      <button
        type="button"
        aria-label={`Remove the filter ${label}`}
        className={styles.remove}
        onClick={() => {
          state.edit(undefined);
          state.set(key, '');
        }}
      >
        <CloseOutlined aria-hidden />
      </button>
    </li>
  );
}

/** The filters in use. Each opens to be changed. */
export function FilterChips({
  filters,
  state,
}: {
  filters: readonly Filter[];
  state: FilterState;
}): ReactNode {
  const shown = filters.filter(({ key }) => Boolean(state.values[key]) || key === state.editing);
  if (shown.length === 0) return null;
  return (
    <ul className={styles.chips} aria-label="Filters in use">
      {shown.map((filter) => (
        <Chip key={filter.key} filter={filter} state={state} />
      ))}
      {shown.length > 1 && (
        <li>
          <Button type="text" onClick={state.clear}>
            Clear filters
          </Button>
        </li>
      )}
    </ul>
  );
}
