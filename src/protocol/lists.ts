import { EDITORS, STAFF } from '@/domain/account';
import type { AnyRow } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { type Condition, isDescending, type Query } from '@/domain/query';
import type { Values } from '@/domain/values';
import { HTTP } from './constants';
import { post } from './endpoint';

export const LISTS_API = {
  page: post<Query, { page: number; items: AnyRow[]; totalItems: number }>('list', STAFF),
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

/** Only the list route can keep the unknown cities last in this order too. */
export const CITIES_DESCENDING = '-sortCity';

/** The records API is quick only while a long list has no row to skip, count or join. The rest goes to `LISTS_API.page`. */
export const needsListRoute = ({ collection, where = [], sort = [], page = 1, counted }: Query): boolean =>
  LONG_LISTS.some((name) => name === collection) &&
  (where.length > 0 ||
    page > 1 ||
    Boolean(counted) ||
    sort.some((key) => key.includes('.') || key === CITIES_DESCENDING));

const literal = (value: unknown): string => JSON.stringify(value);

/** Lists are stored as JSON, so an entry is found with its quotes, by a pattern for LIKE. */
export function entryPattern({ key, value }: { key?: string; value: string }): string {
  const entry = key === undefined ? literal(value) : `${literal(key)}:${literal(value)}`;
  return `%${entry.replace(/[\\%_]/g, '\\$&')}%`;
}

function clause(condition: Condition): string {
  if ('anyOf' in condition) return `(${condition.anyOf.map(clause).join(' || ') || 'id = ""'})`;
  const { field, op, value } = condition;
  if (!/^[\w.]+$/.test(field)) throw new Error(`Not a field name: ${field}`);
  if (op === 'finds') throw new Error('Search text must not travel in a URL.');
  if (op === 'in') return clause({ anyOf: value.map((option) => ({ field, op: '=', value: option })) });
  if (op === 'has') return `${field} ~ ${literal(entryPattern(condition))}`;
  return `${field} ${op} ${literal(value)}`;
}

/** PocketBase's filter syntax. Values are quoted, so they can never become part of the expression. */
export const toFilter = (conditions: readonly Condition[]): string => conditions.map(clause).join(' && ');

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
