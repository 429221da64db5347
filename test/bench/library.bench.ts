// Every kind of page, sort, filter and search that the lists offer, at 100,000 profiles and 1,000,000 swipes.
import { type Condition, is, isOneOf, type Query } from '@/domain/query';
import { ageConditions } from '@/features/library/profiles/ages';
import { toListParameters } from '@/protocol/listQuery';
import { daysAgo, largeAgency } from './largeAgency';
import { percentile, rounded, timeMs } from './statistics';

const REPEATS = 20;

type Named = Record<string, Condition[]>;

/** One query for each way to sort, both ways round, under each tab. */
const variants = (base: Query, sorts: string[][], tabs: Condition[][]): Query[] =>
  tabs.flatMap((tab) =>
    sorts
      .flatMap((sort) => [sort, sort.map((field) => `-${field}`)])
      .map((sort) => ({ ...base, sort, where: [...tab, ...(base.where ?? [])] })),
  );

function listQueries(ids: string[]): Record<string, Query[]> {
  const statuses = [[is('status', 'active')], [is('status', 'suspended')]];
  const decisions = [[], [is('decision', 'like')]];
  const filteredSorts = [['created'], ['sortName']];
  const sorts = [...filteredSorts, ['birthYear', 'birthDate'], ['city'], ['heightCm']];
  const profileFilters: Named = {
    'gender and seeking': [is('gender', 'woman'), { field: 'seeking', op: 'has', value: 'man' }],
    age: ageConditions(30, 39, daysAgo(0).slice(0, 10)),
    city: [is('city', 'Berlin')],
    'common tag': [{ field: 'tags', op: 'has', value: 'sample' }],
    'rare tag': [{ field: 'tags', op: 'has', value: 'rare' }],
    'rare custom answer': [{ field: 'custom', op: 'has', key: 'Diet', value: 'raw' }],
    'people found': [isOneOf('id', ids.slice(0, 80))],
  };
  const either = (people: string[]): Condition => ({
    anyOf: [isOneOf('swiper', people), isOneOf('target', people)],
  });
  const swipeFilters: Named = {
    'common source': [is('source', 'app')],
    'rare source': [is('source', 'link')],
    days: [
      { field: 'at', op: '>=', value: daysAgo(200) },
      { field: 'at', op: '<', value: daysAgo(20) },
    ],
  };
  const personFilters: Named = {
    person: [either(ids.slice(0, 1))],
    'person, source and days': [
      either(ids.slice(0, 1)),
      ...swipeFilters['common source']!,
      ...swipeFilters.days!,
    ],
    'people found': [either(ids.slice(0, 40))],
  };
  const named = (base: Query, filters: Named, sorts: string[][], tabs: Condition[][]) =>
    Object.entries(filters).map(([name, where]) => [
      `${base.collection}: ${name}`,
      variants({ ...base, where }, sorts, tabs),
    ]);
  return {
    'profiles: each sort': variants({ collection: 'profiles' }, sorts, [[]]),
    'profiles: each sort, page 100': variants({ collection: 'profiles', page: 100 }, sorts, [[]]),
    'profiles: a tab, counted': variants({ collection: 'profiles', counted: true }, sorts, statuses),
    ...Object.fromEntries(
      named({ collection: 'profiles' }, profileFilters, filteredSorts, [[], statuses[0]!]),
    ),
    'swipes: page 1 and 100': [1, 100].flatMap((page) =>
      variants({ collection: 'swipes', page }, [['at'], ['created']], decisions),
    ),
    ...Object.fromEntries(named({ collection: 'swipes' }, swipeFilters, [['at']], decisions)),
    ...Object.fromEntries(named({ collection: 'swipes', counted: true }, personFilters, [['at']], decisions)),
  };
}

export async function measure() {
  const { server, ids, people } = await largeAgency();
  const someone = people[people.length / 2];
  const list = (query: Query) => () => {
    const { page, perPage, ...options } = toListParameters(query);
    return server.owner.collection(query.collection).getList(page, perPage, options);
  };
  const post = (route: string, body: object) => () =>
    server.owner.send(`/api/matchdeck/${route}`, { method: 'POST', body });
  const texts = [
    'a',
    'mu',
    'muller',
    someone.name!,
    someone.email!,
    someone.phone!.slice(-6),
    'cello berlin',
    'zzz',
  ];
  const requests: Record<string, (() => Promise<unknown>)[]> = {
    ...Object.fromEntries(
      Object.entries(listQueries(ids)).map(([name, queries]) => [name, queries.map(list)]),
    ),
    search: texts.flatMap((text) => [20, 80].map((limit) => post('search', { text, limit }))),
    'likely duplicates': [
      post('lookalikes', { name: someone.name, email: someone.email, phone: someone.phone }),
    ],
    'words in use': [() => server.owner.send('/api/matchdeck/vocabulary', {})],
  };

  const results = [];
  for (const [name, sends] of Object.entries(requests)) {
    // Each variant has a p95 of its own, so that quick ones cannot hide a slow one.
    const p95s = [];
    for (const send of sends) {
      const times = [];
      await send();
      for (let run = 0; run < REPEATS; run += 1) times.push(await timeMs(send));
      p95s.push(percentile(times, 0.95));
    }
    results.push({ name, variants: sends.length, quickest: Math.min(...p95s), slowest: Math.max(...p95s) });
  }
  const plainPage = results[0]!.quickest;
  return results.map(({ name, variants, slowest }) => ({
    request: name,
    variants,
    'worst p95 ms': rounded(slowest),
    'of a plain page': rounded(slowest / plainPage),
  }));
}
