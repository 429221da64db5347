// SQL that finds filtered events. It names the filter's parts as parameters, and is given `seq` numbers as SQL.
import type { EventFilter } from '@/domain/eventFilter';
import type { Parameters } from '@/server/pocketbase';
import { BLOCK } from './eventGroups';

/** The events with `after < seq <= upTo`. */
export interface Range {
  after: number;
  upTo: number;
}

export const parametersOf = ({ types = [], ...ids }: EventFilter): Parameters => ({
  ...ids,
  types: JSON.stringify(types),
});

/** The conditions that `row`, an event or a group, can answer alike. The `+` keeps them out of the choice of index. */
const kindSql = ({ types, actor, batch }: EventFilter, row: string): string =>
  [
    types?.length && `+${row}.type IN (SELECT value FROM json_each({:types}))`,
    actor && `+${row}.actor = {:actor}`,
    batch && `+${row}.batch = {:batch}`,
  ]
    .filter(Boolean)
    .join(' AND ') || 'true';

const recordSql = ({ record }: EventFilter): string => (record ? 'e.record = {:record}' : 'true');

const ofPerson = (filter: EventFilter, { after, upTo }: Range): string => `
  _event_people AS p CROSS JOIN events AS e ON e.seq = p.seq
  WHERE p.person = {:person} AND p.seq > ${after} AND p.seq <= ${upTo}
    AND ${kindSql(filter, 'e')} AND ${recordSql(filter)}`;

const groupsIn = (filter: EventFilter, { after, upTo }: Range): string =>
  `g.block BETWEEN ${Math.floor(after / BLOCK)} AND ${Math.floor(upTo / BLOCK)} AND ${kindSql(filter, 'g')}`;

const EVENTS_BY_TYPE = 'events AS e INDEXED BY idx_events_type';

const inGroup = ({ after, upTo }: Range, last = 'g.last'): string => `
  e.type = g.type AND e.seq BETWEEN max(g.first, ${after + 1}) AND min(${last}, ${upTo})
  AND e.actor = g.actor AND e.batch = g.batch`;

const groupsOfImport = (row: string, batch: string): string =>
  `_event_groups AS ${row} INDEXED BY _event_groups_batch WHERE ${row}.batch = ${batch} AND ${row}.batch != ''`;

const startsItsImport = (filter: EventFilter): string => `NOT EXISTS (
  SELECT 1 FROM ${groupsOfImport('earlier', 'g.batch')}
  AND earlier.block <= g.block AND earlier.first < g.first AND ${kindSql(filter, 'earlier')})`;

export interface Search extends Range {
  order: 'ASC' | 'DESC';
  limit: number;
  fold: boolean;
}

/** A query for the `seq` of each event found, in order. */
export function searchSql(filter: EventFilter, search: Search): string {
  const { order, limit, fold } = search;
  if (filter.person)
    return `SELECT p.seq FROM ${ofPerson(filter, search)} ORDER BY p.seq ${order} LIMIT ${limit}`;
  return `
    SELECT e.seq FROM _event_groups AS g CROSS JOIN ${EVENTS_BY_TYPE}
    WHERE ${groupsIn(filter, search)} AND ${fold ? `(g.batch = '' OR ${startsItsImport(filter)})` : 'true'}
      AND ${inGroup(search, fold ? `iif(g.batch = '', g.last, g.first)` : undefined)} AND ${recordSql(filter)}
    ORDER BY g.block ${order}, e.seq ${order} LIMIT ${limit}`;
}

/** Only a group that the range cuts through has its events counted one by one. */
const sizeWithin = (filter: EventFilter, range: Range): string => `iif(
  g.first > ${range.after} AND g.last <= ${range.upTo} AND ${!filter.record}, g.size,
  (SELECT count(*) FROM ${EVENTS_BY_TYPE} WHERE ${inGroup(range)} AND ${recordSql(filter)}))`;

export const countSql = (filter: EventFilter, range: Range): string =>
  filter.person
    ? `(SELECT count(*) FROM ${ofPerson(filter, range)})`
    : `(SELECT coalesce(sum(${sizeWithin(filter, range)}), 0) FROM _event_groups AS g WHERE ${groupsIn(filter, range)})`;

/** An `ImportTally` for each import among `events`, as of `upTo`. */
export const importsSql = (events: string, filter: EventFilter, upTo: number): string => `(
  SELECT json_group_object(line.batch, json((
    SELECT json_group_object(type, size) FROM (
      SELECT g.type, sum(${sizeWithin(filter, { after: 0, upTo })}) AS size
      FROM ${groupsOfImport('g', 'line.batch')} AND g.first <= ${upTo} AND ${kindSql(filter, 'g')}
      GROUP BY g.type))))
  FROM ${events} AS line WHERE line.batch != '')`;
