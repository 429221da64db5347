// SQL for the log's wire shapes. What a display may see is decided here, by naming each field it gets.
import { MONEY_READERS, type Role, STAFF } from '@/domain/account';
import { OUTCOME_COUNTERS } from '@/domain/cockpit/board';
import type { CounterName } from '@/domain/counters';
import { type Caller, hasRole } from '@/server/caller';
import { among, jsonBoolean } from '@/server/sql';
import { amountsHiddenFrom, IS_MONEY_ALERT, typesHiddenFrom } from './readers';

export const HEAD = '(SELECT coalesce(max(seq), 0) FROM events)';

/** Whether the cursor in the parameters `after` and `tag` is a place in this log. */
export const IS_ON_LOG = `({:after} = 0 OR EXISTS (SELECT 1 FROM events WHERE seq = {:after} AND {:tag} IN ('', tag)))`;

export const EVENTS_IN_SNAPSHOT = 100;

export const totalSql = (name: CounterName): string =>
  `coalesce((SELECT value FROM _counters WHERE span = 0 AND minute = 0 AND name = '${name}'), 0)`;

const ANONYMOUS = `'seq', seq, 'tag', tag, 'type', type, 'at', at, 'batch', batch`;

const COUNTS_WITHOUT_OUTCOMES = `'counts', json(iif(type NOT GLOB 'match.*', counts,
  (SELECT json_group_array(json(value)) FROM json_each(counts) WHERE value ->> 0 NOT ${among(OUTCOME_COUNTERS)})))`;

const sideSql = (side: string, role: Role): string =>
  amountsHiddenFrom(role).reduce(
    (sql, { types, fields }) =>
      `iif(type ${among(types)}, json_remove(${side}, ${fields.map((field) => `'$.${field}'`).join(', ')}), ${sql})`,
    side,
  );

const personalSql = (role: Role): string =>
  `'counts', json(counts), 'record', record, 'people', json(people), 'actor', actor,
  'data', json(${sideSql('data', role)}), 'before', json(${sideSql('"before"', role)})`;

function shownSql({ role }: Caller): string {
  if (role === 'guest' || !STAFF.includes(role))
    return `json_object(${ANONYMOUS}, ${COUNTS_WITHOUT_OUTCOMES})`;
  const whole = `json_object(${ANONYMOUS}, ${personalSql(role)})`;
  const hidden = typesHiddenFrom(role);
  return hidden.length > 0
    ? `iif(type ${among(hidden)}, json_object(${ANONYMOUS}, 'counts', json(counts)), ${whole})`
    : whole;
}

/** Even the type is left out, since it says whether a sum went beyond its limit or came back. */
const WITHHELD_ALERT = `json_object('seq', seq, 'tag', tag, 'type', 'alert.withheld', 'at', at, 'batch', batch, 'counts', json('[]'))`;

const eventSql = (caller: Caller): string =>
  hasRole(caller, MONEY_READERS)
    ? shownSql(caller)
    : `iif(${IS_MONEY_ALERT}, ${WITHHELD_ALERT}, ${shownSql(caller)})`;

/** The rows of `events`, a table with the log's columns, as a JSON array in that table's order. */
export const eventsSql = (events: string, caller: Caller): string =>
  `(SELECT json_group_array(${eventSql(caller)}) FROM ${events})`;

const NAME = `coalesce(nullif(p.name, ''), nullif(p.email, ''), nullif(p.phone, ''), p.ref,
  nullif(u.name, ''), nullif(u.username, ''), u.email, iif(a.id IS NULL, NULL, 'The admin'))`;

/** A `Person` for each `id` that the query gives. One who no longer exists has a null name; a merged twin has the survivor's. */
export const peopleSql = (ids: string): string => `(
  SELECT json_group_array(json_patch(
    json_object('id', wanted.id, 'name', ${NAME}, 'photo', iif(p.id = wanted.id, p.photos ->> 0, NULL)),
    json_object('availability', nullif(p.availability, ''))))
  FROM (${ids}) AS wanted
  LEFT JOIN profiles AS p ON p.id = coalesce(
    (SELECT id FROM profiles WHERE id = wanted.id), (SELECT profile FROM merges WHERE twin = wanted.id))
  LEFT JOIN users AS u ON u.id = wanted.id
  LEFT JOIN _superusers AS a ON a.id = wanted.id
  WHERE wanted.id != '')`;

/** Everyone whom the rows of `events` mention; nobody for a display. */
export function mentionedSql(events: string, caller: Caller): string {
  if (!hasRole(caller, STAFF)) return `'[]'`;
  return peopleSql(`
    SELECT person.value AS id FROM ${events} AS event, json_each(event.people) AS person
    UNION SELECT actor FROM ${events}
    UNION SELECT record FROM ${events} WHERE type GLOB 'user.*'`);
}

export const AGENCY = `(
  SELECT json_object('id', id, 'name', name, 'timeZone', timeZone, 'phoneRegion', phoneRegion, 'dateFormat', dateFormat,
    'units', units, 'currency', currency, 'sample', ${jsonBoolean('sample')})
  FROM agency)`;
