// The kinds of column that several lists have.
import type { Id } from '@/domain/ids';
import { PersonChip } from '@/ui/people/PersonChip';
import type { Column } from '@/ui/table/columns';
import { type Status, StatusTag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';

export const personColumn = <Field extends string>(
  field: Field,
  title: string,
): Column<Record<Field, Id>> => ({
  key: field,
  title,
  width: 190,
  stacked: 'title',
  cell: (row) => row[field] && <PersonChip id={row[field]} />,
});

export const staffColumn = <Field extends string>(
  field: Field,
  title: string,
): Column<Record<Field, Id>> => ({
  key: field,
  title,
  width: 170,
  cell: (row) => row[field] && <PersonChip id={row[field]} staff />,
});

export const statusColumn = <Field extends string>(
  field: Field,
  title: string,
): Column<Record<Field, Status>> => ({
  key: field,
  title,
  width: 124,
  stacked: 'plain',
  cell: (row) => <StatusTag status={row[field]} />,
  sortBy: [field],
});

export const timeColumn = <Field extends string>(
  field: Field,
  title: string,
): Column<Record<Field, string>> => ({
  key: field,
  title,
  width: 108,
  cell: (row) => row[field] && <RelativeTime at={row[field]} />,
  sortBy: [field],
  descendingFirst: true,
});

/** For a field that the server has no index on, where sorting a long list would take seconds. */
export const unsorted = <Row,>(column: Column<Row>): Column<Row> => ({ ...column, sortBy: undefined });
