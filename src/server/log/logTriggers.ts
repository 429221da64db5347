import { COLLECTION_NAMES } from '@/domain/collections';
import { QUARTER } from '@/domain/counters';
import { CHANGES } from '@/domain/event';
import type { App } from '@/server/pocketbase';
import { loggedFields } from '@/server/rows';
import { abortWith } from '@/server/sql';
import { HEAD } from './eventSql';
import { rowTrigger } from './rowTriggers';

export const APPEND_ONLY = 'The log is append-only.';

const ABORT = abortWith(APPEND_ONLY);

const KEPT_FOREVER = ['id', 'seq', 'tag', 'type', 'at', 'record', 'people', 'actor', 'batch', 'counts'];

/** The SQL twin of `bucketsOf`. Counters follow from events alone, so replaying the log gives them. */
const ADD_TO_COUNTERS = `
  INSERT INTO _counters (span, minute, name, value)
  SELECT span, iif(span = 0, 0, (entry.value ->> 1) / span * span), entry.value ->> 0, entry.value ->> 2
  FROM json_each(NEW.counts) AS entry, (SELECT 0 AS span UNION ALL SELECT 1 UNION ALL SELECT ${QUARTER})
  WHERE span = 0 OR entry.value ->> 1 IS NOT NULL
  ON CONFLICT DO UPDATE SET value = value + excluded.value`;

const INDEX_PEOPLE = `
  INSERT INTO _event_people (person, seq) SELECT value, NEW.seq FROM json_each(NEW.people) WHERE value != ''
  ON CONFLICT DO NOTHING`;

/** These bind admins too, whom API rules do not. */
const EVENT_TRIGGERS = {
  events_in_order: `BEFORE INSERT ON events WHEN NEW.seq != ${HEAD} + 1 ${ABORT}`,
  events_count: `AFTER INSERT ON events BEGIN ${ADD_TO_COUNTERS}; ${INDEX_PEOPLE}; END`,
  events_never_deleted: `BEFORE DELETE ON events ${ABORT}`,
  // The one exception: an erasure may blank `data` and `before`.
  events_never_altered: `BEFORE UPDATE ON events
    WHEN NOT (SELECT erasing FROM _log_context) OR ${KEPT_FOREVER.map((name) => `NEW.${name} IS NOT OLD.${name}`).join(' OR ')}
    ${ABORT}`,
};

export function logTriggers(app: App): Record<string, string> {
  const rowTriggers = COLLECTION_NAMES.flatMap((collection) => {
    const fields = loggedFields(app, collection, false);
    return CHANGES.map(
      (change) => [`${collection}_${change}`, rowTrigger(collection, change, fields)] as const,
    );
  });
  return { ...EVENT_TRIGGERS, ...Object.fromEntries(rowTriggers) };
}
