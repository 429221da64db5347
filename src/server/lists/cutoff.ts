// Sorting all that fits, to keep its first rows, can cost three times the scan that found it.
import { isDescending } from '@/domain/query';
import type { App } from '@/server/pocketbase';
import { selectNumber } from '@/server/sql';
import type { QuerySql } from './querySql';
import type { ListRequest } from './readQuery';

const SAMPLE_ROWS = 500;

/** A cutoff that comes too early costs a second scan, so it is put this many sampled rows further on. */
const withMargin = (rows: number): number => Math.ceil(rows * 1.5) + 5;

/**
 * A condition that leaves out the rows that sort well after the page, judged by a sample from all over the list.
 * What it keeps is always the start of the order, so a page that it fills is the right one.
 */
export function cutoffFor(app: App, request: ListRequest, fits: string, sql: QuerySql): string | undefined {
  const { collection, sort, page, perPage } = request;
  const [key] = sort;
  if (!key) return undefined;
  const step = Math.ceil(selectNumber(app, `SELECT max(rowid) FROM ${collection}`) / SAMPLE_ROWS) || 1;
  const sampled = `WITH RECURSIVE taken(n) AS (SELECT 1 UNION ALL SELECT n + ${step} FROM taken LIMIT ${SAMPLE_ROWS})
    SELECT n FROM taken`;
  const lastKept = selectNumber(
    app,
    `SELECT rowid FROM ${collection} NOT INDEXED WHERE rowid IN (${sampled}) AND ${fits}
      ORDER BY ${sql.order(sort)} LIMIT 1 OFFSET ${withMargin((page * perPage) / step)}`,
    sql.parameters,
  );
  if (!lastKept) return undefined;
  const column = sql.sortValue(key);
  const edge = `(SELECT ${column} FROM ${collection} WHERE rowid = ${lastKept})`;
  // NULL sorts lowest, so it belongs to the start of a rising order.
  return isDescending(key) ? `${column} >= ${edge}` : `(${column} > ${edge}) IS NOT TRUE`;
}
