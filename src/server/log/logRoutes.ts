// Each reply is built by one SQL statement, and so is read at one instant without holding up the writer.
import { OWNERS, STAFF, WATCHERS } from '@/domain/account';
import { OUTCOME_COUNTERS } from '@/domain/cockpit/figures';
import { COUNTER_NAMES, type CounterName, KEPT_MINUTES, minuteOf, QUARTER } from '@/domain/counters';
import { id, listOfValues } from '@/domain/validation/rules';
import { API } from '@/protocol/log';
import { LIMITS } from '@/protocol/constants';
import { type Caller, hasRole } from '@/server/caller';
import { noteSeen } from '@/server/displays/presence';
import { readFields, readJson, readWholeNumber, sendJsonText } from '@/server/http';
import { compressedAndQuiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { selectPrepared } from '@/server/prepared';
import { jsonBoolean, selectText } from '@/server/sql';
import { blankRowsJson } from './blankRows';
import { awaitRing } from './doorbell';
import {
  AGENCY,
  EVENTS_IN_SNAPSHOT,
  eventsSql,
  HEAD,
  IS_ON_LOG,
  mentionedSql,
  peopleSql,
  totalSql,
} from './eventSql';

const DISPLAY_COUNTERS = COUNTER_NAMES.filter(
  (name) => !OUTCOME_COUNTERS.some((outcome) => outcome === name),
);

const totalsSql = (names: readonly CounterName[]): string =>
  `json_object(${names.map((name) => `'${name}', ${totalSql(name)}`).join(', ')})`;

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
    WITH cursor AS MATERIALIZED (SELECT ${IS_ON_LOG} AS known),
    page AS MATERIALIZED (
      SELECT * FROM events WHERE seq > {:after} AND seq <= {:after} + (SELECT known * ${LIMITS.eventsPerPull} FROM cursor)
      ORDER BY seq)
    SELECT json_object(
      'events', json(${eventsSql('page', caller)}), 'head', ${HEAD}, 'reset', ${jsonBoolean('NOT known')},
      'now', {:now}, 'role', {:role}, 'screens', {:screens}, 'people', json(${mentionedSql('page', caller)}),
      'agency', json(iif(EXISTS (SELECT 1 FROM page WHERE type GLOB 'agency.*'), ${AGENCY}, NULL)))
    FROM cursor`;
  const screens = event.app.subscriptionsBroker().totalClients();
  sendJsonText(
    event,
    selectPrepared(event.app, query, { after, tag, screens, now: Date.now(), role: caller.role }),
  );
}

function people(event: RequestEvent): void {
  const { ids = [] } = readFields({ ids: listOfValues(id, LIMITS.peoplePerRequest) }, readJson(event));
  const query = peopleSql('SELECT value AS id FROM json_each({:ids})');
  sendJsonText(event, `{"people":${selectText(event.app, query, { ids: JSON.stringify(ids) })}}`);
}

function counters(event: RequestEvent): void {
  sendJsonText(
    event,
    selectText(event.app, `json_object('head', ${HEAD}, 'buckets', json(${bucketsSql('true')}))`),
  );
}

export const logRoutes: ServerModule = {
  routes: [
    { method: 'GET', path: API.snapshot, roles: WATCHERS, middlewares: compressedAndQuiet, handle: snapshot },
    { method: 'GET', path: API.events, roles: WATCHERS, middlewares: compressedAndQuiet, handle: events },
    { method: 'POST', path: API.people, roles: STAFF, middlewares: compressedAndQuiet, handle: people },
    { method: 'GET', path: API.counters, roles: OWNERS, middlewares: compressedAndQuiet, handle: counters },
  ],
};
