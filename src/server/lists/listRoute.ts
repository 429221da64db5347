// The records API joins the caller's account to each list, to apply the access rule, and so reads every row that
// it skips or counts.
import { STAFF } from '@/domain/account';
import { LIST_API } from '@/protocol/lists';
import { sendJsonText } from '@/server/http';
import { compressedAndQuiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { rowSql } from '@/server/rows';
import { selectColumn, selectNumber, selectText } from '@/server/sql';
import { ENTRY_TRIGGERS } from './entries';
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

function list(event: RequestEvent): void {
  const { app } = event;
  const request = readQuery(event);
  const { collection, page, perPage, counted } = request;
  const sql = new QuerySql(app, collection);
  const { attempts, count } = planFor(app, request, sql);
  const rowids = findRowids(app, attempts, sql, perPage);
  const isLastPage = rowids.length < perPage && (rowids.length > 0 || page === 1);
  const total = (): number =>
    isLastPage ? (page - 1) * perPage + rowids.length : selectNumber(app, count, sql.parameters);
  const items = `SELECT json_group_array(${rowSql(sql.fields, 'found')})
    FROM json_each({:rowids}) AS wanted CROSS JOIN ${collection} AS found ON found.rowid = wanted.value`;
  sendJsonText(
    event,
    selectText(app, `json_object('page', ${page}, 'items', json((${items})), 'totalItems', {:total})`, {
      rowids: JSON.stringify(rowids),
      total: counted ? total() : -1,
    }),
  );
}

export const lists: ServerModule = {
  routes: [{ method: 'POST', path: LIST_API, roles: STAFF, middlewares: compressedAndQuiet, handle: list }],
  triggers: () => ENTRY_TRIGGERS,
};
