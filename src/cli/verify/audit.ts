import type PocketBase from 'pocketbase';
import { pagesOf } from '@/cli/client/records';
import { CommandError } from '@/cli/commandError';
import { type AnyRow, COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { kindOf, type LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { call } from '@/protocol/endpoint';
import { LOG_API } from '@/protocol/log';
import { derivedDifferences } from './derived';
import { counterDifferences, rowDifference } from './differences';
import { Replay } from './replay';

export interface Audit {
  events: number;
  rows: number;
  differences: string[];
}

/** A row as it was read, or undefined if it was not there, that no replayed version has matched yet. */
interface Suspect {
  stored: AnyRow | undefined;
  difference: string;
}

/** The events after the replay's cursor, up to `last` or else to where the log ends now. */
async function* eventsAfter(client: PocketBase, replay: Replay, last?: number): AsyncGenerator<LogEvent> {
  while (last === undefined || replay.cursor.seq < last) {
    const { seq, tag } = replay.cursor;
    const page = await call(client, LOG_API.events, { after: seq, tag });
    if (page.reset) throw new CommandError('The database was replaced while it was read. Run verify again.');
    const end = (last ??= page.head);
    const events = page.events.filter((event) => event.seq <= end);
    if (events.length === 0) return;
    yield* events;
  }
}

async function suspectsIn(
  client: PocketBase,
  name: CollectionName,
  replay: Replay,
): Promise<Map<Id, Suspect>> {
  const suspects = new Map<Id, Suspect>();
  const unseen = new Set(replay.tables[name].keys());
  function compare(id: Id, stored?: AnyRow): void {
    const difference = rowDifference(name, stored, replay.tables[name].get(id));
    if (difference) suspects.set(id, { stored, difference });
    unseen.delete(id);
  }
  for await (const page of pagesOf<AnyRow>(client, name)) for (const row of page) compare(row.id, row);
  for (const id of unseen) compare(id);
  return suspects;
}

/**
 * Counters are read at one event, and must equal the replay up to it. Tables take many requests while others
 * write, so a row that differs is cleared if any of the events logged meanwhile leaves it as it was read.
 */
export async function audit(client: PocketBase): Promise<Audit> {
  const replay = new Replay();
  const differences: string[] = [];
  function noteGapBefore(seq: number): void {
    const first = replay.cursor.seq + 1;
    if (seq > first) differences.push(`the log lacks ${seq - first} event(s) from seq ${first} on`);
  }

  const { head, buckets } = await call(client, LOG_API.counters, undefined);
  for await (const event of eventsAfter(client, replay, head)) {
    noteGapBefore(event.seq);
    replay.apply(event);
  }
  noteGapBefore(head + 1);
  const counters = counterDifferences(buckets, replay);
  const derived = derivedDifferences(replay);
  const rows = COLLECTION_NAMES.reduce((sum, name) => sum + replay.tables[name].size, 0);

  const suspects = new Map<CollectionName, Map<Id, Suspect>>();
  for (const name of COLLECTION_NAMES) suspects.set(name, await suspectsIn(client, name, replay));

  for await (const event of eventsAfter(client, replay)) {
    noteGapBefore(event.seq);
    replay.apply(event);
    const [name, id] = [kindOf(event)?.collection, event.record];
    if (!name || !id) continue;
    const suspect = suspects.get(name)?.get(id);
    if (suspect && !rowDifference(name, suspect.stored, replay.tables[name].get(id)))
      suspects.get(name)?.delete(id);
  }

  for (const [name, remaining] of suspects)
    for (const [id, { difference }] of remaining) differences.push(`${name} ${id} ${difference}`);
  return { events: head, rows, differences: [...differences, ...counters, ...derived] };
}
