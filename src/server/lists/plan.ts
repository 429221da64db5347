// SQLite cannot tell a common value from a rare one. A common one fills a page from the start of the order, so that
// is tried first. A rare one is then found in a wide index, which holds every column that a filter reads.
import { type Condition, fieldOf } from '@/domain/query';
import type { LongList } from '@/protocol/lists';
import { holdersOf } from './entries';
import type { QuerySql } from './querySql';
import type { ListRequest } from './readQuery';

/** Customers and suggestions are too few to need a wide index. Swipes are too many to scan, and each of their filters has an index. */
const WITH_WIDE_INDEX: readonly LongList[] = ['profiles', 'matches'];

/** The wide indexes are partial, and serve only a query that says this. */
const ALLOW_WIDE_INDEX = `created != 'wide'`;

/** The list, to be scanned in its wide index. */
export const wideSource = (collection: LongList): string =>
  `(SELECT rowid AS rowid, * FROM ${collection} INDEXED BY _${collection}_wide WHERE ${ALLOW_WIDE_INDEX})`;

/** How far a list is read in order before its wide index is scanned. Enough if half of the rows fit, on any page. */
const rowsInOrder = ({ page, perPage }: ListRequest): number => 1000 + 2 * page * perPage;

export interface Plan {
  /** Queries for the page's rowids, cheapest first. One that does not fill the page is followed by the next. */
  attempts: string[];
  count(): string;
}

const isAbout = (condition: Condition, sortKey = ''): boolean =>
  'field' in condition && condition.field === fieldOf(sortKey);

/** Queries for the ids of all who have a tag or an answer, or of the matches with a date on certain days. */
function shortlistsOf({ collection, where }: ListRequest, sql: QuerySql): string[] {
  if (collection === 'profiles') return where.flatMap((condition) => holdersOf(condition, sql) ?? []);
  const days = where.filter((condition) => isAbout(condition, 'dateAt')).map((one) => sql.condition(one));
  return days.length > 0 ? [`SELECT id FROM ${collection} WHERE ${days.join(' AND ')}`] : [];
}

export function planFor(request: ListRequest, sql: QuerySql): Plan {
  const { collection, where, sort, page, perPage } = request;
  const shortlist = shortlistsOf(request, sql).find((ids) => sql.givesFew(ids));
  const isNarrow = Boolean(shortlist) || where.some((condition) => sql.isNarrow(condition));
  const all = (conditions: readonly Condition[]): string =>
    sql.all(conditions, (one) => (isNarrow && !sql.isNarrow(one) ? '+' : ''));
  const fits = shortlist ? `id IN (${shortlist}) AND ${all(where)}` : all(where);
  const order = sql.order(sort, isNarrow ? '+' : '');
  const pageOf = (source: string): string =>
    `SELECT rowid FROM ${source} WHERE ${fits} ORDER BY ${order} LIMIT ${perPage} OFFSET ${(page - 1) * perPage}`;
  if (!WITH_WIDE_INDEX.includes(collection) || isNarrow || where.length === 0)
    return {
      attempts: [pageOf(collection)],
      count: () => `SELECT count(*) FROM ${collection} WHERE ${fits}`,
    };

  const inRange = all(where.filter((condition) => isAbout(condition, sort[0])));
  const first = `(SELECT rowid AS rowid, * FROM ${collection} WHERE ${inRange} ORDER BY ${order} LIMIT ${rowsInOrder(request)})`;
  const wide = wideSource(collection);
  return {
    attempts: [pageOf(first), pageOf(wide)],
    count: () => `SELECT count(*) FROM ${wide} WHERE ${sql.allForScan(where)}`,
  };
}
