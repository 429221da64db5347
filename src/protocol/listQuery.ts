import { type Condition, isDescending, type Query } from '@/domain/query';
import { HTTP } from './constants';

const literal = (value: unknown): string => JSON.stringify(value);

function clause(condition: Condition): string {
  if ('anyOf' in condition) return `(${condition.anyOf.map(clause).join(' || ') || 'id = ""'})`;
  const { field, op, value } = condition;
  if (!/^[\w.]+$/.test(field)) throw new Error(`Not a field name: ${field}`);
  if (op === 'in') return clause({ anyOf: value.map((option) => ({ field, op: '=', value: option })) });
  // Lists are stored as JSON, so an entry is found with its quotes. `~` is LIKE, with LIKE's wildcards.
  if (op === 'has') {
    const entry =
      condition.key === undefined ? literal(value) : `${literal(condition.key)}:${literal(value)}`;
    return `${field} ~ ${literal(`%${entry.replace(/[\\%_]/g, '\\$&')}%`)}`;
  }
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
