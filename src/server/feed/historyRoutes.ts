import { foldsImports } from '@/domain/eventFilter';
import { FEED_API, HISTORY_LIMITS } from '@/protocol/feed';
import { readLimit, readWholeNumber } from '@/server/http';
import { eventsSql, HEAD, IS_ON_LOG, mentionedSql } from '@/server/log/eventSql';
import { compressedAndQuiet } from '@/server/middlewares';
import type { Route } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { type Call, JsonText, route } from '@/server/route';
import { jsonBoolean, selectNumber, selectText } from '@/server/sql';
import { countSql, importsSql, parametersOf, searchSql } from './historySql';
import { readTime, seqAt } from './logTime';
import { readFilter } from './readFilter';

const readUpTo = (event: RequestEvent): number =>
  readWholeNumber(event, 'upTo', selectNumber(event.app, HEAD));

function page({ event, app, caller }: Call): JsonText {
  const query = event.request.url.query();
  const filter = readFilter(event);
  const limit = readLimit(event, HISTORY_LIMITS.defaultPage, HISTORY_LIMITS.largestPage);
  const end = readUpTo(event);
  const endOfTime = query.get('at') ? seqAt(app, readTime(event, 'at')) : end;
  const upTo = Math.min(end, endOfTime, readWholeNumber(event, 'before', end + 1) - 1);
  const after = readWholeNumber(event, 'after', 0);
  const order = query.get('after') ? 'ASC' : 'DESC';
  const fold = query.get('fold') === 'true' && foldsImports(filter);
  const sql = `
    WITH found AS MATERIALIZED (${searchSql(filter, { after, upTo, order, fold, limit: limit + 1 })}),
    page AS MATERIALIZED (
      SELECT * FROM events WHERE seq IN (SELECT seq FROM found ORDER BY seq ${order} LIMIT ${limit}) ORDER BY seq DESC)
    SELECT json_object(
      'events', json(${eventsSql('page', caller)}), 'people', json(${mentionedSql('page', caller)}),
      'hasMore', ${jsonBoolean(`(SELECT count(*) FROM found) > ${limit}`)},
      'imports', json(${fold ? importsSql('page', filter, end) : `'{}'`}))`;
  return new JsonText(selectText(app, sql, parametersOf(filter)));
}

function count({ event, app }: Call): JsonText {
  const filter = readFilter(event);
  const after = readWholeNumber(event, 'after', 0);
  const tag = event.request.url.query().get('tag');
  const sql = `json_object(
    'count', ${countSql(filter, { after, upTo: readUpTo(event) })}, 'reset', ${jsonBoolean(`NOT ${IS_ON_LOG}`)})`;
  return new JsonText(selectText(app, sql, { ...parametersOf(filter), after, tag }));
}

export const historyRoutes: Route[] = [
  route(FEED_API.page, page, compressedAndQuiet),
  route(FEED_API.count, count, compressedAndQuiet),
];
