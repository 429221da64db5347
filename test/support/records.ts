import type PocketBase from 'pocketbase';
import { newId } from '@/domain/ids';

export const ingest = (client: PocketBase, body: object) =>
  client.send('/api/matchdeck/ingest', { method: 'POST', body });

/** Adds sample people, given by name or by their fields, and gives their ids. */
export async function addPeople(client: PocketBase, people: number | (string | object)[]): Promise<string[]> {
  const given =
    typeof people === 'number' ? Array.from({ length: people }, (_, n) => `Sample ${n + 1}`) : people;
  const profiles = given.map((person) => ({
    id: newId(),
    ...(typeof person === 'string' ? { name: person } : person),
  }));
  for (let from = 0; from < profiles.length; from += 1000) {
    await ingest(client, { profiles: profiles.slice(from, from + 1000) });
  }
  return profiles.map(({ id }) => id);
}

/** Deletes a collection's rows, and with them what belongs to them. */
export async function deleteRows(client: PocketBase, collection: string, filter = '') {
  const rows = client.collection(collection);
  for (const { id } of await rows.getFullList({ filter })) await rows.delete(id);
}

export const swipe = (
  client: PocketBase,
  swiper: string,
  target: string,
  decision = 'like',
  more: object = {},
) => client.collection('swipes').create({ swiper, target, decision, ...more });

/** Every ordered pair once, with the two directions side by side so that some make matches. */
export function* freshSwipes(people: string[]) {
  let count = 0;
  for (const [index, first] of people.entries()) {
    for (const second of people.slice(index + 1)) {
      yield { swiper: first, target: second, decision: (count += 1) % 3 ? 'like' : 'pass' };
      yield { swiper: second, target: first, decision: count % 4 ? 'pass' : 'like' };
    }
  }
}

export const next = <Value>(values: Iterator<Value>, count: number): Value[] =>
  Array.from({ length: count }, () => values.next().value);

export async function eventsAfter(client: PocketBase, after = 0) {
  const all = [];
  for (;;) {
    const { events } = await client.send('/api/matchdeck/events', {
      query: { after: all.at(-1)?.seq ?? after },
    });
    if (events.length === 0) return all;
    all.push(...events);
  }
}

/** The error of a request that has to fail. */
export const refusal = (request: Promise<unknown>) =>
  request.then(
    () => Promise.reject(new Error('The request was not refused')),
    (error) => error,
  );
