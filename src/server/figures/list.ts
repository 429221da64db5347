import type { FigureRow, RowsPage } from '@/protocol/reports';
import type { Rows } from './definition';
import { rowsQuery, type Scope } from './rowsSql';
import type { Query, Statement } from './statement';

export interface Paging {
  after?: string;
  limit: number;
}

const nameOf = (id: string): string => `coalesce((
  SELECT coalesce(nullif(name, ''), nullif(email, ''), nullif(phone, ''), ref) FROM profiles WHERE id = ${id}), '')`;

const ROW = `json_object('id', page.id, 'at', at, 'amount', amount, 'person', person, 'other', other,
  'personName', ${nameOf('person')}, 'otherName', ${nameOf('other')}, 'detail', detail)`;

/** A page goes on from the last row of the one before, so rows that arrive meanwhile shift nothing. */
export function pageQuery(
  statement: Statement,
  rows: Rows,
  scope: Scope,
  { after, limit }: Paging,
): Query<RowsPage> {
  const { sql, hasRepeats } = rowsQuery(statement, rows, scope);
  const [at, id] = (after ?? '').split('|').map((part) => statement.bind(part));
  const page = `SELECT ${hasRepeats ? 'DISTINCT' : ''} * FROM (${sql})
    WHERE ${id ? `at <= ${at} AND (at < ${at} OR id < ${id})` : 'true'} ORDER BY at DESC, id DESC LIMIT ${limit + 1}`;
  return {
    sql: `SELECT json_group_array(${ROW}) FROM (${page}) AS page`,
    read(found: FigureRow[]) {
      const last = found.length > limit ? found[limit - 1] : undefined;
      return { items: found.slice(0, limit), next: last && `${last.at}|${last.id}` };
    },
  };
}
