// The records API joins the caller's account to each list, to apply the access rule, and so reads every row that
// it skips or counts.
import { is, type Query, startsWithZeros } from '@/domain/query';
import type { App } from '@/server/pocketbase';
import { type Call, JsonText } from '@/server/route';
import { rowSql } from '@/server/rows';
import { selectColumn, selectNumber, selectText } from '@/server/sql';
import { planFor } from './plan';
import { QuerySql } from './querySql';
import { type ListRequest, readQuery } from './readQuery';

interface Found {
  rowids: number[];
  /** How many rows fit, on all pages. It may cost a scan. */
  total(): number;
}

function findPage(app: App, request: ListRequest, sql: QuerySql): Found {
  const { page, perPage } = request;
  const { attempts, count } = planFor(request, sql);
  let rowids: number[] = [];
  for (const attempt of attempts) {
    rowids = selectColumn(app, attempt, sql.parameters);
    if (rowids.length === perPage) break;
  }
  const isLastPage = rowids.length < perPage && (rowids.length > 0 || page === 1);
  return {
    rowids,
    total: () =>
      isLastPage ? (page - 1) * perPage + rowids.length : selectNumber(app, count(), sql.parameters),
  };
}

/** As two lists, one after the other, since each can be read in the order of the field's index. */
function findPageWithZerosLast(app: App, request: ListRequest, sql: QuerySql, field: string): Found {
  const { where, page, perPage } = request;
  const known = findPage(app, { ...request, where: [...where, { field, op: '!=', value: 0 }] }, sql);
  if (known.rowids.length === perPage)
    return { ...known, total: () => selectNumber(app, planFor(request, sql).count(), sql.parameters) };
  const allKnown = known.total();
  const upToPage = { page: 1, perPage: page * perPage - allKnown };
  const unknown = findPage(app, { ...request, ...upToPage, where: [...where, is(field, 0)] }, sql);
  const onEarlierPages = Math.max(0, upToPage.perPage - perPage);
  return {
    rowids: [...known.rowids, ...unknown.rowids.slice(onEarlierPages)],
    total: () => allKnown + unknown.total(),
  };
}

export function listPage({ app, sent }: Call<Query>): JsonText {
  const request = readQuery(sent);
  const { collection, page, sort, counted } = request;
  const [key = ''] = sort;
  const sql = new QuerySql(app, collection);
  const found = startsWithZeros(key)
    ? findPageWithZerosLast(app, request, sql, key)
    : findPage(app, request, sql);
  const items = `SELECT json_group_array(${rowSql(sql.fields, 'found')})
    FROM json_each({:rowids}) AS wanted CROSS JOIN ${collection} AS found ON found.rowid = wanted.value`;
  return new JsonText(
    selectText(app, `json_object('page', ${page}, 'items', json((${items})), 'totalItems', {:total})`, {
      rowids: JSON.stringify(found.rowids),
      total: counted ? found.total() : -1,
    }),
  );
}
