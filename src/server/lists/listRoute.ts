// The records API joins the caller's account to each list, to apply the access rule, and so reads every row that
// it skips or counts. It also leaves the plan to SQLite, which cannot tell a common value from a rare one.
import { STAFF } from '@/domain/account';
import { LIST_API, type LongList } from '@/protocol/listQuery';
import { sendJsonText } from '@/server/http';
import { compressedAndQuiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { rowSql } from '@/server/rows';
import { selectColumn, selectNumber, selectText } from '@/server/sql';
import { QuerySql } from './querySql';
import { type ListRequest, readQuery } from './readQuery';

/** Swipes have none: a million entries are too many to scan, and each of their filters has an index. */
const WITH_WIDE_INDEX: readonly LongList[] = ['profiles', 'matches', 'suggestions'];

/** The wide indexes are partial, and serve only a query that says this. */
const ALLOW_WIDE_INDEX = `created != 'wide'`;

/** How many rows that do not fit may be read in order before a scan of the wide index is the better bet. */
const MOST_MISSES = 600;

interface Plan {
  /** Queries for the page's rowids, cheapest first. One that does not fill the page is followed by the next. */
  attempts: string[];
  count: string;
}

function planFor({ collection, where, sort, page, perPage }: ListRequest, sql: QuerySql): Plan {
  const isNarrow = where.some((condition) => sql.isNarrow(condition));
  const fits =
    where
      .map((condition) => sql.condition(condition, isNarrow && !sql.isNarrow(condition) ? '+' : ''))
      .join(' AND ') || 'true';
  const order = sql.order(sort, isNarrow ? '+' : '');
  const slice = `LIMIT ${perPage} OFFSET ${(page - 1) * perPage}`;
  const pageOf = (source: string): string =>
    `SELECT rowid FROM ${source} WHERE ${fits} ORDER BY ${order} ${slice}`;
  if (!WITH_WIDE_INDEX.includes(collection) || isNarrow || where.length === 0)
    return { attempts: [pageOf(collection)], count: `SELECT count(*) FROM ${collection} WHERE ${fits}` };

  const firstRows = `(SELECT rowid AS rowid, * FROM ${collection} ORDER BY ${order} LIMIT ${page * perPage + MOST_MISSES})`;
  const wide = `(SELECT rowid AS rowid, * FROM ${collection} INDEXED BY _${collection}_wide WHERE ${ALLOW_WIDE_INDEX})`;
  return { attempts: [pageOf(firstRows), pageOf(wide)], count: `SELECT count(*) FROM ${wide} WHERE ${fits}` };
}

function findRowids(app: App, attempts: readonly string[], sql: QuerySql, perPage: number): number[] {
  let found: number[] = [];
  for (const attempt of attempts)
    if (found.length < perPage) found = selectColumn(app, attempt, sql.parameters);
  return found;
}

function list(event: RequestEvent): void {
  const { app } = event;
  const request = readQuery(event);
  const { collection, page, perPage, counted } = request;
  const sql = new QuerySql(app, collection);
  const { attempts, count } = planFor(request, sql);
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
};
