// SQLite cannot tell a common value from a rare one, so the plan for a page is made here, from a sample.
import { type Condition, fieldOf } from '@/domain/query';
import type { LongList } from '@/protocol/lists';
import type { App } from '@/server/pocketbase';
import { selectNumber } from '@/server/sql';
import { cutoffFor } from './cutoff';
import { holdersOf } from './entries';
import type { QuerySql } from './querySql';
import type { ListRequest } from './readQuery';

/** Customers are too few to need one. Swipes are too many to scan, and each of their filters has an index. */
const WITH_WIDE_INDEX: readonly LongList[] = ['profiles', 'matches', 'suggestions'];

/** The wide indexes are partial, and serve only a query that says this. */
const ALLOW_WIDE_INDEX = `created != 'wide'`;

/** The list, to be scanned in its wide index. */
export const wideSource = (collection: LongList): string =>
  `(SELECT rowid AS rowid, * FROM ${collection} INDEXED BY _${collection}_wide WHERE ${ALLOW_WIDE_INDEX})`;

const SAMPLE_ROWS = 300;

/** A sample can mislead, so reading in order is given up after this many times the rows that it promised. */
const PATIENCE = 3;

/** Up to this many rows of a shortlist are read one by one. */
const FEW_ROWS = 3000;

/** How many rows can be read in order for the price of scanning a wide index and sorting what fits. */
function mostRowsInOrder({ collection, sort: [key = 'created'] }: ListRequest): number {
  // Only customers get suggestions, so the list is a fraction of the profiles and its scan is short.
  if (collection === 'suggestions') return 2000;
  // Profiles are large, so in any order but that of the table each is a page to fetch.
  return collection === 'profiles' && fieldOf(key) !== 'created' ? 8000 : 30_000;
}

export interface Plan {
  /** Queries for the page's rowids, cheapest first. One that does not fill the page is followed by the next. */
  attempts: Iterable<string>;
  count: string;
}

const isAbout = (condition: Condition, sortKey = ''): boolean =>
  'field' in condition && condition.field === fieldOf(sortKey);

/** Queries for the ids of all who have a tag or an answer, or of the matches with a date on certain days. */
function shortlistsOf({ collection, where }: ListRequest, sql: QuerySql): string[] {
  if (collection === 'profiles') return where.flatMap((condition) => holdersOf(condition, sql) ?? []);
  const days = where.filter((condition) => isAbout(condition, 'dateAt')).map((one) => sql.condition(one));
  return days.length > 0 ? [`SELECT id FROM ${collection} WHERE ${days.join(' AND ')}`] : [];
}

export function planFor(app: App, request: ListRequest, sql: QuerySql): Plan {
  const { collection, where, sort, page, perPage } = request;
  const shortlist = shortlistsOf(request, sql).find(
    (ids) => !selectNumber(app, `EXISTS (${ids} LIMIT 1 OFFSET ${FEW_ROWS})`, sql.parameters),
  );
  const isNarrow = Boolean(shortlist) || where.some((condition) => sql.isNarrow(condition));
  const all = (conditions: readonly Condition[]): string =>
    conditions.map((one) => sql.condition(one, isNarrow && !sql.isNarrow(one) ? '+' : '')).join(' AND ') ||
    'true';
  const fits = shortlist ? `id IN (${shortlist}) AND ${all(where)}` : all(where);
  const order = sql.order(sort, isNarrow ? '+' : '');
  const pageOf = (source: string): string =>
    `SELECT rowid FROM ${source} WHERE ${fits} ORDER BY ${order} LIMIT ${perPage} OFFSET ${(page - 1) * perPage}`;
  const countOf = (source: string): string => `SELECT count(*) FROM ${source} WHERE ${fits}`;
  if (!WITH_WIDE_INDEX.includes(collection) || isNarrow || where.length === 0)
    return { attempts: [pageOf(collection)], count: countOf(collection) };

  const inRange = all(where.filter((condition) => isAbout(condition, sort[0])));
  const first = (rows: number): string =>
    `(SELECT rowid AS rowid, * FROM ${collection} WHERE ${inRange} ORDER BY ${order} LIMIT ${rows})`;
  const wide = wideSource(collection);
  const share = selectNumber(app, countOf(first(SAMPLE_ROWS)), sql.parameters) / SAMPLE_ROWS;
  const rowsToRead = Math.ceil((page * perPage) / share);
  const most = mostRowsInOrder(request);
  function* attempts(): Iterable<string> {
    if (rowsToRead <= most) yield pageOf(first(Math.min(rowsToRead * PATIENCE + SAMPLE_ROWS, most)));
    const cutoff = cutoffFor(app, request, fits, sql);
    if (cutoff) yield pageOf(`(SELECT * FROM ${wide} WHERE ${cutoff})`);
    yield pageOf(wide);
  }
  return { attempts: attempts(), count: countOf(wide) };
}
