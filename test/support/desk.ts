import type PocketBase from 'pocketbase';
import { addDays } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { DESK_API } from '@/protocol/desk';
import { addPeople, ingest } from './records';
import { TIME_ZONE } from './timeZone';

/** A day relative to the test server's today. */
export const day = (days = 0) => addDays(dateIn(Date.now(), TIME_ZONE), days);

export const act = (client: PocketBase, action: keyof typeof DESK_API, body: object, headers = {}) =>
  client.send(DESK_API[action].path, { method: 'POST', body, headers });

let packages = 0;

export const addPackage = (owner: PocketBase, terms: object = {}) =>
  owner.collection('packages').create({
    name: `Classic ${(packages += 1)}`,
    introductions: 6,
    termDays: 182,
    rhythmDays: 21,
    ...terms,
  });

/** A new sample person who has bought a package. */
export async function addCustomer(client: PocketBase, name: string, sale: object) {
  const [profile = ''] = await addPeople(client, [name]);
  const { customer: id } = await act(client, 'sell', { profile, ...sale });
  return { id: id as string, profile, read: () => client.collection('customers').getOne(id) };
}

export async function addMatch(client: PocketBase, a: string, b: string) {
  const swipes = [
    { swiper: a, target: b },
    { swiper: b, target: a },
  ].map((pair) => ({ ...pair, decision: 'like' }));
  await ingest(client, { swipes });
  const [profileA, profileB] = [a, b].sort();
  const matches = client.collection('matches');
  const { id } = await matches.getFirstListItem(`profileA = "${profileA}" && profileB = "${profileB}"`);
  return { id, read: () => matches.getOne(id), update: (values: object) => matches.update(id, values) };
}
