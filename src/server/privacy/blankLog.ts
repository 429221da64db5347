// The only code that alters events. Each change leaves the log replaying to the tables as they now are.
import { COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { CHANGES, eventType } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Values } from '@/domain/values';
import { AMONG_IDS } from '@/server/bulk';
import type { App, Parameters } from '@/server/pocketbase';
import { execute, selectColumn, selectJson } from '@/server/sql';

/** The records that ever named one of the people in the parameter `ids`, even if they no longer do. */
export const EVER_NAMED = `SELECT record FROM _event_people CROSS JOIN events USING (seq) WHERE person ${AMONG_IDS}`;

export const ofCollection = (name: CollectionName): string =>
  `type IN (${CHANGES.map((change) => `'${eventType(name, change)}'`).join(', ')})`;

/** A condition for every event of the records in the parameter `ids`, which once named one of `people`. */
export function eventsOfRecords(name: CollectionName): string {
  const indexed = `SELECT seq FROM events WHERE record ${AMONG_IDS} AND type != 'swipe.created'`;
  // New swipes are left out of the index by record, to keep a swipe cheap.
  const byPeople = `SELECT seq FROM _event_people WHERE person IN (SELECT value FROM json_each({:people}))`;
  const likely = name === 'swipes' ? `${indexed} UNION ALL ${byPeople}` : indexed;
  return `+${ofCollection(name)} AND +record ${AMONG_IDS} AND seq IN (${likely})`;
}

export function whileErasing(app: App, work: () => void): void {
  execute(app, 'UPDATE _log_context SET erasing = 1');
  work();
  execute(app, 'UPDATE _log_context SET erasing = 0');
}

const RECORDS_BY_TYPE = `SELECT json_group_object(type, json(records)) FROM (
  SELECT type, json_group_array(record) AS records FROM _event_people CROSS JOIN events USING (seq)
  WHERE person ${AMONG_IDS} GROUP BY type)`;

/**
 * Blanks every event of each deleted record that ever named one of the people. It goes by record, since a
 * record may have named nobody at first.
 */
export function blankDeletedRecords(app: App, people: readonly Id[]): void {
  const named = selectJson<Partial<Record<string, Id[]>>>(app, RECORDS_BY_TYPE, {
    ids: JSON.stringify(people),
  });
  for (const name of COLLECTION_NAMES) {
    const theirs = new Set(CHANGES.flatMap((change) => named?.[eventType(name, change)] ?? []));
    const records = selectColumn<Id>(
      app,
      `SELECT value FROM json_each({:ids}) WHERE value NOT IN (SELECT id FROM ${name})`,
      { ids: JSON.stringify([...theirs]) },
    );
    if (records.length === 0) continue;
    const ids = JSON.stringify(records);
    execute(app, `UPDATE events SET data = NULL, "before" = NULL WHERE ${eventsOfRecords(name)}`, {
      ids,
      people: JSON.stringify(people),
    });
    execute(app, 'INSERT OR IGNORE INTO _erased_records SELECT value FROM json_each({:ids})', { ids });
  }
}

/** Passes `data` and `before` of the events that the condition finds through `change`. */
export function alterEvents(
  app: App,
  condition: string,
  parameters: Parameters,
  change: (values: Values) => Values,
): void {
  const query = `SELECT json_group_array(json_array(seq, json(data), json("before"))) FROM events WHERE ${condition}`;
  const altered = (side: Values | null): string | null => side && JSON.stringify(change(side));
  type Sides = [seq: number, data: Values | null, before: Values | null];
  for (const [seq, data, before] of selectJson<Sides[]>(app, query, parameters) ?? [])
    execute(app, 'UPDATE events SET data = {:data}, "before" = {:before} WHERE seq = {:seq}', {
      seq,
      data: altered(data),
      before: altered(before),
    });
}
