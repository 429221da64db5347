// Turns a figure's definition into the query for its rows, from which both a value and a list are read.
import { minuteOf, QUARTER } from '@/domain/counters';
import { type Figure, type Filter, type Period, type Split, SPLITS } from '@/domain/figures/figure';
import { addDays, type CalendarDate, toEpochMs } from '@/domain/time';
import { among, quoted } from '@/server/sql';
import { keysOf, type Rows } from './definition';
import type { Statement } from './statement';

export interface Scope {
  /** All time when it is left out. */
  period?: Period;
  filter?: Filter;
}

export interface RowsQuery {
  /** Has the columns `at`, `amount` and `weight`, which is how many rows this one stands for. */
  sql: string;
  /** A pair comes once for each of its contracts. */
  hasRepeats: boolean;
  /** The least `at` of a day, as SQL. */
  startOf(day: CalendarDate): string;
}

const between = (at: string, startOf: RowsQuery['startOf'], { from, to }: Period): string =>
  `${at} >= ${startOf(from)} AND ${at} < ${startOf(addDays(to, 1))}`;

/** Adds the columns `id`, `person`, `other` and `detail`, and one for each of `splits`. */
export function rowsQuery(
  statement: Statement,
  rows: Rows,
  { period, filter = {} }: Scope,
  splits: readonly Split[] = [],
): RowsQuery {
  if (rows.with) statement.define(rows.with);
  const filtered = SPLITS.filter((split) => filter[split] !== undefined);
  const needsContract = [...filtered, ...splits].some((split) => !rows.keys?.[split]);
  const keys: Rows['keys'] = { ...keysOf('contract'), ...rows.keys };
  const keyOf = (split: Split): string => `coalesce(${keys[split]}, '')`;
  const at = rows.at ?? rows.on ?? `''`;
  const startOf = (day: CalendarDate): string => quoted(rows.at ? statement.startOf(day) : day);
  const [person = `''`, other = `''`] = rows.people;
  const columns = [
    `${rows.id ?? 'r.id'} AS id, ${at} AS at, coalesce(${rows.amount ?? 1}, 0) AS amount, 1 AS weight`,
    `${person} AS person, ${other} AS other, ${rows.detail ?? `''`} AS detail`,
    ...splits.map((split) => `${keyOf(split)} AS ${split}`),
  ];
  const conditions = [
    `(${rows.where ?? 'true'})`,
    ...(period ? [between(at, startOf, period)] : []),
    ...filtered.map((split) => `${keyOf(split)} = ${statement.bind(filter[split] ?? '')}`),
  ];
  const contracts = needsContract
    ? `LEFT JOIN customers AS contract ON ${rows.contract ?? rows.contracts}`
    : '';
  return {
    sql: `SELECT ${columns.join(', ')} FROM ${rows.from} ${contracts} WHERE ${conditions.join(' AND ')}`,
    hasRepeats: needsContract && rows.contracts !== undefined,
    startOf,
  };
}

/** The same rows as the log's counters hold them, by the quarter hour. */
export function counterQuery(
  statement: Statement,
  { sum, rows = sum }: NonNullable<Figure['counter']>,
  period: Period | undefined,
): RowsQuery {
  const startOf = (day: CalendarDate): string => String(minuteOf(toEpochMs(statement.startOf(day))));
  const buckets = period ? `span = ${QUARTER} AND ${between('minute', startOf, period)}` : 'span = 0';
  return {
    sql: `SELECT minute AS at, value * (name = '${sum}') AS amount, value * (name = '${rows}') AS weight
      FROM _counters WHERE ${buckets} AND name ${among([sum, rows])}`,
    hasRepeats: false,
    startOf,
  };
}
