import type { ReactNode } from 'react';
import type { Rows } from '@/domain/collections';
import type { Totals } from '@/domain/counters';
import type { ListName } from '@/ui/navigation/links';
import type { Column, Sort } from '@/ui/table/columns';

/** All that tells one library list from another. */
export interface ListDefinition<Name extends ListName> {
  collection: Name;
  title: string;
  description: string;
  columns: readonly Column<Rows[Name]>[];
  defaultSort: Sort;
  /** The choice that the tabs above the table filter by. */
  tabs: {
    field: keyof Rows[Name] & string;
    values: readonly string[];
    /** The size of a tab by the counters. Without it the server counts rows, which costs a scan. */
    total?: (value: string, totals: Totals) => number;
  };
  /** How rows come to be here, for when there are none. */
  whenEmpty: string;
  /** The heading of an open record. */
  nameOf(row: Rows[Name]): string;
  /** What an open record shows after its columns. */
  moreFacts?(row: Rows[Name]): { label: string; value: ReactNode }[];
}
