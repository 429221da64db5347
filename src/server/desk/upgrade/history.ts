import type { AnyRow, CollectionName, Rows } from '@/domain/collections';
import type { Customer } from '@/domain/customer';
import { CHANGES, eventType, type LogEvent, rowAfter } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { among, selectJson } from '@/server/sql';

const OF_THE_DESK = ['customers', 'ledger', 'holds', 'suggestions', 'matches', 'merges'] as const;

const TYPES = OF_THE_DESK.flatMap((name) => CHANGES.map((change) => eventType(name, change)));

const EVENTS = `
  SELECT json_group_array(json_object('seq', seq, 'type', type, 'at', at, 'record', record, 'actor', actor,
    'batch', batch, 'data', json(data), 'before', json("before"))) FROM (
    SELECT * FROM _event_people CROSS JOIN events USING (seq)
    WHERE person = {:profile} AND +type ${among(TYPES)} ORDER BY seq)`;

/** An event with its whole row on both sides, and the contract as it was just before. */
export interface Step<Row = AnyRow> {
  event: LogEvent;
  was: Row | undefined;
  row: Row | undefined;
  contract: Customer | undefined;
}

export const isAbout = <Name extends CollectionName>(
  step: Step<unknown> | undefined,
  collection: Name,
): step is Step<Rows[Name]> => CHANGES.some((change) => step?.event.type === eventType(collection, change));

/** What the log says of a customer at the desk, oldest first. */
export function historyOf(app: App, { id, profile }: Customer): Step<unknown>[] {
  const rows = new Map<Id | undefined, AnyRow | undefined>();
  return (selectJson<LogEvent[]>(app, EVENTS, { profile }) ?? []).map((event) => {
    const [was, contract] = [rows.get(event.record), rows.get(id) as Customer | undefined];
    const row = rowAfter(was, event);
    rows.set(event.record, row);
    return { event, was, row, contract };
  });
}
