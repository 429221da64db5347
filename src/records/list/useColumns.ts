import { useMemo } from 'react';
import type { Rows } from '@/domain/collections';
import { appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { ListDefinition } from '@/records/definition';
import type { ListName } from '@/ui/navigation/links';
import type { Column } from '@/ui/table/columns';

interface ColumnChoice<Row> {
  columns: readonly Column<Row>[];
  /** Empty while the list has its usual columns. */
  chosen: readonly string[];
  choose: (keys: readonly string[]) => void;
}

const USUAL: readonly string[] = [];

/** The columns that this device shows for a list. */
export function useColumns<Name extends ListName>(list: ListDefinition<Name>): ColumnChoice<Rows[Name]> {
  const dispatch = useAppDispatch();
  const all = useAppSelector((state) => state.appState.columns);
  const chosen = all[list.collection] ?? USUAL;
  const columns = useMemo(() => {
    // A column that was asked for stays, however narrow the table.
    const asked = list.columns
      .filter(({ key }) => chosen.includes(key))
      .map(({ minor, ...column }) => column);
    return asked.length > 0 ? asked : list.columns.filter(({ optional }) => !optional);
  }, [list, chosen]);
  return {
    columns,
    chosen,
    choose: (keys) => void dispatch(appStateChanged({ columns: { ...all, [list.collection]: [...keys] } })),
  };
}
