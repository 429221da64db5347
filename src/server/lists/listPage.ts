// The records API joins the caller's account to each list, to apply the access rule, and so reads every row that
// it skips or counts.
import type { Query } from '@/domain/query';
import type { App } from '@/server/pocketbase';
import { type Call, JsonText } from '@/server/route';
import { rowSql } from '@/server/rows';
import { selectColumn, selectNumber, selectText } from '@/server/sql';
import { planFor } from './plan';
import { QuerySql } from './querySql';
import { readQuery } from './readQuery';

function findRowids(app: App, attempts: Iterable<string>, sql: QuerySql, perPage: number): number[] {
  let found: number[] = [];
  for (const attempt of attempts) {
    found = selectColumn(app, attempt, sql.parameters);
    if (found.length === perPage) break;
  }
  return found;
}

export function listPage({ app, sent }: Call<Query>): JsonText {
  const request = readQuery(sent);
  const { collection, page, perPage, counted } = request;
  const sql = new QuerySql(app, collection);
  const { attempts, count } = planFor(app, request, sql);
  const rowids = findRowids(app, attempts, sql, perPage);
  const isLastPage = rowids.length < perPage && (rowids.length > 0 || page === 1);
  const total = (): number =>
    isLastPage ? (page - 1) * perPage + rowids.length : selectNumber(app, count, sql.parameters);
  const items = `SELECT json_group_array(${rowSql(sql.fields, 'found')})
    FROM json_each({:rowids}) AS wanted CROSS JOIN ${collection} AS found ON found.rowid = wanted.value`;
  return new JsonText(
    selectText(app, `json_object('page', ${page}, 'items', json((${items})), 'totalItems', {:total})`, {
      rowids: JSON.stringify(rowids),
      total: counted ? total() : -1,
    }),
  );
}
