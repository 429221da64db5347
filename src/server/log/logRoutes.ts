// Each reply is built by one SQL statement, and so is read at one instant without holding up the writer.
import { STAFF } from '@/domain/account';
import { OUTCOME_COUNTERS } from '@/domain/cockpit/board';
import { COUNTER_NAMES, type CounterName, KEPT_MINUTES, minuteOf, QUARTER } from '@/domain/counters';
import type { Id } from '@/domain/ids';
import { id, listOfValues } from '@/domain/validation/rules';
import { LIMITS } from '@/protocol/constants';
import { LOG_API } from '@/protocol/log';
import { checkNewEvents } from '@/server/alerts/watch';
import { hasRole } from '@/server/caller';
import { noteSeen } from '@/server/displays/presence';
import { readFields, readWholeNumber } from '@/server/http';
import { compressedAndQuiet } from '@/server/middlewares';
import type { Route } from '@/server/module';
import { nowMs } from '@/server/now';
import { type Call, JsonText, route } from '@/server/route';
import { selectText } from '@/server/sql';
import { blankRowsJson } from './blankRows';
import { awaitRing } from './doorbell';
import { AGENCY, EVENTS_IN_SNAPSHOT, eventsSql, HEAD, mentionedSql, peopleSql, totalSql } from './eventSql';
import { notePull } from './listeners';
import { readPage } from './readPage';

const DISPLAY_COUNTERS = COUNTER_NAMES.filter(
  (name) => !OUTCOME_COUNTERS.some((outcome) => outcome === name),
);

const totalsSql = (names: readonly CounterName[]): string =>
  `json_object(${names.map((name) => `'${name}', ${totalSql(name)}`).join(', ')})`;

const bucketsSql = (condition: string): string =>
  `(SELECT json_group_array(json_array(name, span, minute, value)) FROM _counters WHERE (${condition}) AND value != 0)`;

function snapshot({ app, caller }: Call): JsonText {
  awaitRing(app);
  const now = nowMs();
  const totals = totalsSql(hasRole(caller, STAFF) ? COUNTER_NAMES : DISPLAY_COUNTERS);
  const recent = `span = 1 AND minute >= {:minutesFrom} OR span = ${QUARTER} AND minute >= {:quartersFrom}`;
  const query = `
    WITH latest AS MATERIALIZED (SELECT * FROM events WHERE seq > ${HEAD} - ${EVENTS_IN_SNAPSHOT} ORDER BY seq)
    SELECT json_object(
      'head', ${HEAD}, 'tag', coalesce((SELECT tag FROM events WHERE seq = ${HEAD}), ''),
      'now', {:now}, 'role', {:role}, 'totals', ${totals}, 'activity', json(${bucketsSql(recent)}),
      'agency', json(${AGENCY}), 'blanks', json({:blanks}), 'events', json(${eventsSql('latest', caller)}),
      'people', json(${mentionedSql('latest', caller)}))`;
  const minutesFrom = minuteOf(now) - KEPT_MINUTES[1];
  const quartersFrom = minuteOf(now) - KEPT_MINUTES[QUARTER];
  const blanks = hasRole(caller, STAFF) ? blankRowsJson(app) : null;
  return new JsonText(selectText(app, query, { now, role: caller.role, blanks, minutesFrom, quartersFrom }));
}

function events({ event, app, caller }: Call): JsonText {
  noteSeen(app, caller);
  checkNewEvents(app);
  awaitRing(app);
  const query = event.request.url.query();
  notePull(app, query.get('stream'));
  const after = { seq: readWholeNumber(event, 'after', 0), tag: query.get('tag') };
  return new JsonText(readPage(app, caller.role, after, LIMITS.eventsPerPull));
}

function people({ app, sent }: Call<{ ids: readonly Id[] }>): JsonText {
  const { ids = [] } = readFields({ ids: listOfValues(id, LIMITS.peoplePerRequest) }, sent);
  const query = peopleSql('SELECT value AS id FROM json_each({:ids})');
  return new JsonText(`{"people":${selectText(app, query, { ids: JSON.stringify(ids) })}}`);
}

function counters({ app }: Call): JsonText {
  return new JsonText(
    selectText(app, `json_object('head', ${HEAD}, 'buckets', json(${bucketsSql('true')}))`),
  );
}

export const logRoutes: Route[] = [
  route(LOG_API.snapshot, snapshot, compressedAndQuiet),
  route(LOG_API.events, events, compressedAndQuiet),
  route(LOG_API.people, people, compressedAndQuiet),
  route(LOG_API.counters, counters, compressedAndQuiet),
];
