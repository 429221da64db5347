import type PocketBase from 'pocketbase';
import type { Assessment } from '@/domain/suggestions/assessment';
import { yearOf } from '@/domain/time';
import { type Candidate, SUGGESTIONS_API } from '@/protocol/suggestions';
import { act, addMatch, addPackage, day } from './desk';
import { addPeople } from './records';

export const consent = (given = true, purposes = ['matchmaking', 'sharing'], at = '2020-01-01') =>
  purposes.map((purpose) => ({ purpose, given, at, source: 'Sample form' }));

export const askPair = (client: PocketBase, a: string, b: string) =>
  client.send<Assessment>(SUGGESTIONS_API.pair.path, { query: { a, b } });

export const candidatesFor = async (client: PocketBase, profile: string, limit = 20) =>
  (await client.send<{ items: Candidate[] }>(SUGGESTIONS_API.candidates.path, { query: { profile, limit } }))
    .items;

export const post = (client: PocketBase, route: keyof typeof SUGGESTIONS_API, body: object = {}) =>
  client.send(SUGGESTIONS_API[route].path, { method: 'POST', body });

/** The birth date of someone who turns `age` today. */
export const turning = (age: number) => `${yearOf(day()) - age}${day().slice(4).replace('02-29', '02-28')}`;

const BERLIN = { city: 'Berlin', location: { lat: 52.52, lon: 13.4 } };

/** Anna, who is 39 today and is due an introduction, and the sample men whom her matchmaker has to choose from. */
export async function addAnnaAndSuitors(owner: PocketBase) {
  const common = { ...BERLIN, consent: consent(), smoking: 'no', interests: ['cello', 'hiking'] };
  const man = { ...common, gender: 'man', seeking: ['woman'], birthDate: turning(41) };
  const woman = { ...common, gender: 'woman', seeking: ['man'], birthDate: turning(39) };
  const age = (min: number, max: number) => ({ criterion: 'age', weight: 'must', min, max });
  const people = {
    anna: {
      ...woman,
      name: 'Anna Sample',
      preferences: [
        age(36, 46),
        { criterion: 'smoking', weight: 'must', anyOf: ['no'] },
        { criterion: 'distanceKm', weight: 'must', max: 50 },
      ],
    },
    ida: { ...woman, name: 'Ida Sample', birthDate: turning(40) },
    ben: { ...man, name: 'Ben Sample', preferences: [age(33, 45)] },
    carl: { ...man, name: 'Carl Sample', preferences: [age(28, 38)] },
    dan: { ...man, name: 'Dan Sample', smoking: 'yes' },
    dirk: { ...man, name: 'Dirk Sample', smoking: 'sometimes' },
    emil: { ...man, name: 'Emil Sample' },
    finn: { ...man, name: 'Finn Sample' },
    georg: { ...man, name: 'Georg Sample', smoking: '' },
    hans: { ...man, name: 'Hans Sample', birthDate: turning(46), interests: ['chess'] },
  };
  const added = await addPeople(owner, Object.values(people));
  const ids = Object.fromEntries(Object.keys(people).map((key, n) => [key, added[n]]));
  await (await addMatch(owner, ids.anna!, ids.emil!)).update({ stage: 'introduced' });
  const sale = { package: (await addPackage(owner)).id, startsOn: day(-28) };
  const sell = async (key: string): Promise<string> =>
    (await act(owner, 'sell', { ...sale, profile: ids[key] })).customer;
  const customers = { anna: await sell('anna'), ida: await sell('ida'), finn: await sell('finn') };
  await owner.collection('holds').create({ customer: customers.finn, endsOn: day(30) });
  return { ...(ids as Record<keyof typeof people, string>), customers };
}
