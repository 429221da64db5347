import { EDITORS, STAFF } from '@/domain/account';
import type { AnyRow } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import {
  CITIES_DESCENDING,
  type Condition,
  isDescending,
  LAST_CONTACT,
  type Query,
  startsWithZeros,
} from '@/domain/query';
import type { Values } from '@/domain/values';
import { HTTP } from './constants';
import { post } from './endpoint';

export const LISTS_API = {
  /**
   * Gives a page of profiles, customers, suggestions, swipes or matches. It takes at most 30 conditions,
   * nested 3 deep.
   */
  page: post<Query, { page: number; items: AnyRow[]; totalItems: number }>('list', STAFF),
  /** Changes or deletes up to 500 rows, all or none. The caller needs the same role as for one row. */
  bulk: post<BulkRequest, { rows: number }>('bulk', EDITORS),
};

export const MOST_BULK_ROWS = 500;

export type BulkChange = { set: Values } | { addTag: string } | { removeTag: string } | { delete: true };

/** All the rows change, or none does. */
export type BulkRequest = { collection: string; ids: readonly Id[] } & BulkChange;

/** The collections that can hold thousands of rows. */
export const LONG_LISTS = ['profiles', 'customers', 'suggestions', 'swipes', 'matches'] as const;

export type LongList = (typeof LONG_LISTS)[number];

export const LIST_LIMITS = {
  conditions: 30,
  nesting: 3,
  values: 200,
  characters: 1000,
  sortKeys: 4,
  page: 1_000_000,
  perPage: 1000,
} as const;

/** The records API is quick only while a long list has no row to skip, count or join. The rest goes to `LISTS_API.page`. */
export const needsListRoute = ({ collection, where = [], sort = [], page = 1, counted }: Query): boolean =>
  LONG_LISTS.some((name) => name === collection) &&
  (where.length > 0 ||
    page > 1 ||
    Boolean(counted) ||
    sort.some((key) => key.includes('.') || key === CITIES_DESCENDING || startsWithZeros(key)));

const literal = (value: unknown): string => JSON.stringify(value);

/** For LIKE: the text anywhere, with its own `%` and `_` taken as they are. */
export const literalPattern = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** Lists are stored as JSON, so an entry is found with its quotes, by a pattern for LIKE. */
export function entryPattern({ key, value }: { key?: string; value: string }): string {
  const entry = key === undefined ? literal(value) : `${literal(key)}:${literal(value)}`;
  return literalPattern(entry);
}

const joined = (clauses: (string | undefined)[], operator: string): string | undefined =>
  clauses.includes(undefined) ? undefined : clauses.join(operator);

/** Undefined for what only the list route takes: typed text, and what PocketBase's syntax cannot say. */
function clause(condition: Condition): string | undefined {
  if ('not' in condition) return undefined;
  if ('anyOf' in condition) {
    const options = joined(condition.anyOf.map(clause), ' || ');
    return options === undefined ? undefined : `(${options || 'id = ""'})`;
  }
  const { field, key, as } = condition;
  if (!/^[\w.]+$/.test(field)) throw new Error(`Not a field name: ${field}`);
  if (as || field === LAST_CONTACT || (key !== undefined && condition.op !== 'has')) return undefined;
  switch (condition.op) {
    case 'finds':
    case 'contains':
    case 'within':
    case 'unknown':
      return undefined;
    case 'in':
      return clause({ anyOf: condition.value.map((value) => ({ field, op: '=', value })) });
    case 'has':
      return `${field} ~ ${literal(entryPattern(condition))}`;
    default:
      return `${field} ${condition.op} ${literal(condition.value)}`;
  }
}

/** PocketBase takes a filter of 3,500 characters, and paging needs a few of them. */
const LONGEST_FILTER = 3400;

export const fitsRecordsApi = (conditions: readonly Condition[]): boolean =>
  (joined(conditions.map(clause), ' && ')?.length ?? Infinity) <= LONGEST_FILTER;

/** PocketBase's filter syntax. Values are quoted, so they can never become part of the expression. */
export function toFilter(conditions: readonly Condition[]): string {
  const filter = joined(conditions.map(clause), ' && ');
  if (filter === undefined) throw new Error('Only the list route takes these conditions.');
  return filter;
}

export interface ListParameters {
  page: number;
  perPage: number;
  filter?: string;
  sort: string;
  skipTotal: boolean;
}

export function toListParameters({
  where = [],
  sort = [],
  page = 1,
  perPage,
  counted,
}: Query): ListParameters {
  return {
    page,
    perPage: perPage ?? HTTP.pageSize,
    ...(where.length > 0 && { filter: toFilter(where) }),
    // Every SQLite index ends in the rowid, so this tie-break needs no index of its own.
    sort: [...sort, isDescending(sort[0]) ? '-@rowid' : '@rowid'].join(','),
    skipTotal: !counted,
  };
}
