// Each reply is built by one SQL statement, and so is read at one instant without holding up the writer.
import { OWNERS, STAFF, WATCHERS } from '@/domain/account';
import { OUTCOME_COUNTERS } from '@/domain/cockpit/board';
import { COUNTER_NAMES, type CounterName, KEPT_MINUTES, minuteOf, QUARTER } from '@/domain/counters';
import { checkFields, id, listOfValues } from '@/domain/validation/rules';
import { API } from '@/protocol/api';
import { LIMITS } from '@/protocol/constants';
import { type Caller, hasRole } from '@/server/caller';
import { noteSeen } from '@/server/displays/presence';
import { readJson, readWholeNumber, sendJsonText } from '@/server/http';
import type { ServerModule } from '@/server/module';
import { pb, type RequestEvent } from '@/server/pocketbase';
import { selectPrepared } from '@/server/prepared';
import { refuseAny } from '@/server/refusals';
import { selectText } from '@/server/sql';
import { blankRowsJson } from './blankRows';
import { awaitRing } from './doorbell';
import { AGENCY, eventsSql, HEAD, mentionedSql, peopleSql } from './eventSql';

const EVENTS_IN_SNAPSHOT = 100;

const DISPLAY_COUNTERS = COUNTER_NAMES.filter(
  (name) => !OUTCOME_COUNTERS.some((outcome) => outcome === name),
);

const totalsSql = (names: readonly CounterName[]): string =>
  `json_object(${names
    .map(
      (name) =>
        `'${name}', coalesce((SELECT value FROM _counters WHERE span = 0 AND minute = 0 AND name = '${name}'), 0)`,
    )
    .join(', ')})`;

const bucketsSql = (condition: string): string =>
  `(SELECT json_group_array(json_array(name, span, minute, value)) FROM _counters WHERE (${condition}) AND value != 0)`;

function snapshot(event: RequestEvent, caller: Caller): void {
  awaitRing(event.app);
  const now = Date.now();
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
  const blanks = hasRole(caller, STAFF) ? blankRowsJson(event.app) : null;
  sendJsonText(
    event,
    selectText(event.app, query, { now, role: caller.role, blanks, minutesFrom, quartersFrom }),
  );
}

function events(event: RequestEvent, caller: Caller): void {
  noteSeen(event.app, caller);
  awaitRing(event.app);
  const after = readWholeNumber(event, 'after', 0);
  const tag = event.request.url.query().get('tag');
  const query = `
    WITH cursor AS MATERIALIZED (
      SELECT {:after} = 0 OR EXISTS (SELECT 1 FROM events WHERE seq = {:after} AND {:tag} IN ('', tag)) AS known),
    page AS MATERIALIZED (
      SELECT * FROM events WHERE seq > {:after} AND seq <= {:after} + (SELECT known * ${LIMITS.eventsPerPull} FROM cursor)
      ORDER BY seq)
    SELECT json_object(
      'events', json(${eventsSql('page', caller)}), 'head', ${HEAD}, 'reset', json(iif(known, 'false', 'true')),
      'now', {:now}, 'role', {:role}, 'people', json(${mentionedSql('page', caller)}),
      'agency', json(iif(EXISTS (SELECT 1 FROM page WHERE type GLOB 'agency.*'), ${AGENCY}, NULL)))
    FROM cursor`;
  sendJsonText(event, selectPrepared(event.app, query, { after, tag, now: Date.now(), role: caller.role }));
}

function people(event: RequestEvent): void {
  const { values, problems } = checkFields(
    { ids: listOfValues(id, LIMITS.peoplePerRequest) },
    readJson(event),
  );
  refuseAny(problems);
  const query = peopleSql('SELECT value AS id FROM json_each({:ids})');
  sendJsonText(
    event,
    `{"people":${selectText(event.app, query, { ids: JSON.stringify(values.ids ?? []) })}}`,
  );
}

function counters(event: RequestEvent): void {
  sendJsonText(
    event,
    selectText(event.app, `json_object('head', ${HEAD}, 'buckets', json(${bucketsSql('true')}))`),
  );
}

/** Screens pull many times a second; a line in the request log for each would bury everything else. */
export const compressedAndQuiet = (): unknown[] => [pb.$apis.gzip(), pb.$apis.skipSuccessActivityLog()];

export const logRoutes: ServerModule = {
  routes: [
    { method: 'GET', path: API.snapshot, roles: WATCHERS, middlewares: compressedAndQuiet, handle: snapshot },
    { method: 'GET', path: API.events, roles: WATCHERS, middlewares: compressedAndQuiet, handle: events },
    { method: 'POST', path: API.people, roles: STAFF, middlewares: compressedAndQuiet, handle: people },
    { method: 'GET', path: API.counters, roles: OWNERS, middlewares: compressedAndQuiet, handle: counters },
  ],
};
