import type { ReactNode } from 'react';
import { formatAmount } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import { capitalise } from '@/domain/text';
import { type CalendarDate, isCalendarDate, toEpochMs } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import type { FigureRow } from '@/protocol/reports';
import { personLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import type { Column } from '@/ui/table/columns';
import type { Calendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';
import { formatValue } from '@/features/reports/words';
import type { List } from './lists';

export const dayOf = ({ at }: FigureRow, timeZone: string): CalendarDate =>
  at === '' || isCalendarDate(at) ? at : dateIn(toEpochMs(at), timeZone);

export const linkOf = ({ unit }: List, { person }: FigureRow): string | undefined =>
  person ? personLink(person, unit === 'money' ? 'money' : undefined) : undefined;

function addedText({ unit }: List, { amount }: FigureRow, currency: Currency): string {
  if (unit === 'share') return amount ? 'Yes' : 'No';
  return unit === 'money' ? formatAmount(amount, currency) : formatValue(unit, amount, currency);
}

const chip = (id: string): ReactNode => id && <PersonChip id={id} />;

/** Leaves out a column that none of the rows has a value for. */
export function columnsFor(
  list: List,
  rows: readonly FigureRow[],
  currency: Currency,
  { timeZone, dateFormat }: Calendar,
): Column<FigureRow>[] {
  const has = (field: keyof FigureRow): boolean => rows.some((row) => row[field]);
  const columns: (Column<FigureRow> | false)[] = [
    has('person') && {
      key: 'person',
      title: 'Person',
      width: 170,
      stacked: 'title',
      cell: ({ person }) => chip(person) || 'Removed person',
    },
    has('other') && {
      key: 'other',
      title: 'With',
      width: 170,
      stacked: 'title',
      cell: ({ other }) => chip(other),
    },
    has('at') && {
      key: 'at',
      title: 'Date',
      width: 104,
      stacked: 'plain',
      cell: (row) => row.at && formatDate(dayOf(row, timeZone), dateFormat),
    },
    has('detail') && {
      key: 'detail',
      title: 'Detail',
      width: 130,
      stacked: 'plain',
      cell: ({ detail }) => detail && <bdi title={detail}>{capitalise(detail)}</bdi>,
    },
    list.adds !== undefined && {
      key: 'adds',
      title: list.adds,
      width: 116,
      numeric: true,
      cell: (row) => addedText(list, row, currency),
    },
  ];
  return columns.filter((column) => column !== false);
}
