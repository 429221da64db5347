import type { ReactNode } from 'react';

export interface Column<Row> {
  /** Names it in the URL. */
  key: string;
  title: string;
  /** In px; columns grow in proportion. Content never sets a width, so live rows do not shift the columns. */
  width: number;
  /** An empty text, the number 0 and nothing all show as unknown. */
  cell(row: Row): ReactNode;
  numeric?: boolean;
  /** Shown only once the user has chosen it. */
  optional?: true;
  /** Left out where the table is narrow, as on a tablet. */
  minor?: true;
  /**
   * A table with a `title` column stacks each row on a phone: the titles, and under them the other values, each
   * with its heading unless it is `plain`.
   */
  stacked?: 'title' | 'plain';
  /** The fields that put it in ascending order, each with a leading `-` to reverse it. Omit for no sorting. */
  sortBy?: readonly string[];
  /** The first click sorts newest or largest first. */
  descendingFirst?: boolean;
}

export interface Sort {
  key: string;
  descending: boolean;
}

export const sortAfterClick = <Row>(column: Column<Row>, current?: Sort): Sort => ({
  key: column.key,
  descending: current?.key === column.key ? !current.descending : (column.descendingFirst ?? false),
});
