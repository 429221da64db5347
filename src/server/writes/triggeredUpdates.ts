import type { CollectionName } from '@/domain/collections';
import { type EventKind, eventType, kindOf, type LogEvent } from '@/domain/event';
import { findRow } from '@/server/rows';
import { among, selectJson } from '@/server/sql';
import { rulesOf, type Writer } from './writeRules';

/** A swipe or a withdrawal changes these in SQL, where no rule runs. See `log/definitions.ts`. */
const CHANGED_BY_TRIGGERS: readonly CollectionName[] = ['suggestions'];

const UPDATES = `
  SELECT json_group_array(json_object('seq', seq, 'type', type, 'record', record, 'batch', batch,
    'data', json(data), 'before', json("before"))) FROM (
    SELECT * FROM events INDEXED BY idx_events_type
    WHERE type ${among(CHANGED_BY_TRIGGERS.map((name) => eventType(name, 'update')))} AND seq > {:after} ORDER BY seq)`;

/** Runs `afterAnyUpdate` for what this transaction logged after `seq`, and for what that leads to. */
export function followUpdates(writer: Writer, seq: number): void {
  const updates = selectJson<Required<LogEvent>[]>(writer.app, UPDATES, { after: seq }) ?? [];
  for (const update of updates) {
    const { collection } = kindOf(update) as EventKind;
    const rules = rulesOf(collection);
    const row = rules.afterAnyUpdate && update.before && findRow(writer.app, collection, update.record);
    if (row) rules.afterAnyUpdate?.(writer, row, update as never);
  }
  const last = updates[updates.length - 1];
  if (last) followUpdates(writer, last.seq);
}
