import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { CHANGES, eventType, kindOf } from '@/domain/event';
import { EVENT_TYPE_PATTERN, type EventFilter } from '@/domain/eventFilter';
import type { Id } from '@/domain/ids';
import { id } from '@/domain/validation/rules';
import { HISTORY_LIMITS } from '@/protocol/feed';
import { readFields } from '@/server/http';
import type { App, RequestEvent } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { among, selectJson } from '@/server/sql';

const ID_RULES = { person: id, record: id, actor: id, batch: id };

const DELETIONS = COLLECTION_NAMES.map((name) => eventType(name, 'delete'));

/** A type and a person for the record: from its row, or from the event that removed it. */
const WHEREABOUTS = `${COLLECTION_NAMES.map((name) => {
  const [field] = COLLECTIONS[name].people;
  return `SELECT json_array('${eventType(name, 'create')}', ${field ? `"${field}"` : `''`}) FROM ${name} WHERE id = {:record}`;
}).join(' UNION ALL ')}
  UNION ALL SELECT json_array(type, people ->> 0) FROM events WHERE type ${among(DELETIONS)} AND record = {:record}
  LIMIT 1`;

/** Events have no index by record, which every write would pay for. Its person or its types lead to them. */
function narrowed(app: App, filter: EventFilter, record: Id): EventFilter {
  const [type, person] = selectJson<[string, Id | null]>(app, WHEREABOUTS, { record }) ?? [];
  const kind = type && kindOf({ type });
  // Nobody has a record's id as a person without being that record, so this finds nothing, at once.
  if (!kind) return { ...filter, person: record };
  if (person) return { ...filter, person };
  if (filter.types?.length) return filter;
  return { ...filter, types: CHANGES.map((change) => eventType(kind.collection, change)) };
}

export function readFilter(event: RequestEvent): EventFilter {
  const query = event.request.url.query();
  const sent = Object.keys(ID_RULES).map((name) => [name, query.get(name) || undefined] as const);
  const ids = readFields(ID_RULES, Object.fromEntries(sent));
  const types = query.get('types').split(',').filter(Boolean);
  if (types.length > HISTORY_LIMITS.types || !types.every((type) => EVENT_TYPE_PATTERN.test(type))) {
    refuseFields({
      types: `Must be at most ${HISTORY_LIMITS.types} event types, such as swipe.created, with commas between.`,
    });
  }
  const filter: EventFilter = { ...ids, types };
  return filter.record && !filter.person ? narrowed(event.app, filter, filter.record) : filter;
}
