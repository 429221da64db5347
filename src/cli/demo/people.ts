import type PocketBase from 'pocketbase';
import { SAMPLE_TAG, samplePerson } from '@/cli/sample/person';
import type { Random } from '@/cli/sample/random';
import { type Member, MEMBER_FIELDS } from '@/cli/sample/taste';
import { CITIES } from '@/cli/sample/vocabulary';
import { readAll } from '@/cli/client/records';
import type { Id } from '@/domain/ids';
import { portraitOf } from './portrait';
import type { World } from './world';

/** An agency works a region, and has too few people at its edges. */
const SHARES: Record<string, number> = { Berlin: 78, Potsdam: 12, Leipzig: 5, Hamburg: 5 };
const REGION: typeof CITIES = CITIES.map(([place]) => [place, SHARES[place.city] ?? 0]);

export const DIETS = ['Anything', 'Vegetarian', 'Vegan'];
export const PETS = ['Cat', 'Dog', 'None'];

export const inventPerson = (random: Random, serial: number, joinedMs: number): Member => ({
  ...samplePerson(random, serial, joinedMs, REGION),
  custom: { Diet: random.chance(0.6) ? 'Anything' : random.pick(DIETS), Pets: random.pick(PETS) },
});

/** For someone who signs a contract. */
export const willing = (person: Member): Member => ({
  ...person,
  status: 'active',
  consent: person.consent.map((one) => ({ ...one, given: one.given || one.purpose !== 'marketing' })),
});

export const newPerson = ({ random, nextSerial, clock }: World): Member =>
  inventPerson(random, nextSerial(), clock.nowMs);

export async function addPerson(world: World, colleague: PocketBase, person: Member): Promise<void> {
  await colleague.collection('profiles').create({ ...person, photos: [await portraitOf(person)] });
  world.people.set(person.id, person);
}

export async function readPeople(client: PocketBase): Promise<Map<Id, Member>> {
  const profiles = await readAll(client, 'profiles', MEMBER_FIELDS);
  return new Map(profiles.filter(({ tags }) => tags.includes(SAMPLE_TAG)).map((one) => [one.id, one]));
}
