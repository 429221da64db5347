import fc from 'fast-check';
import { datesOn, lookedAfterBy } from '@/domain/desk/agenda';
import { type Condition, is, isOneOf, type Query, sortsBefore } from '@/domain/query';
import { LIST_LIMITS, LISTS_API, needsListRoute, toListParameters } from '@/protocol/lists';
import { addPeople, freshSwipes, ingest, next, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const AWKWARD = [
  'plain',
  'a" || id != "',
  "O'Neil",
  '100%',
  'a_b',
  'axb',
  'back\\slash',
  'ends\\',
  'R&B <3',
  'Köln',
  '{:id}',
];

let server: TestServer;
let ids: string[];
beforeAll(async () => {
  server = await startServer();
  ids = await addPeople(
    server.owner,
    AWKWARD.map((text) => ({
      name: 'Sample',
      city: text,
      tags: [text, 'other'],
      custom: { [text]: text, other: 'plain' },
    })),
  );
  // The records API spells JSON differently from ingest, and both have to be found.
  for (const text of AWKWARD)
    ids.push(
      (
        await server.owner
          .collection('profiles')
          .create({ name: 'Sample', city: text, tags: [text], custom: { [text]: text } })
      ).id,
    );
});
afterAll(() => server.stop());

const fromRoute = (query: object) => server.owner.send(LISTS_API.page.path, { method: 'POST', body: query });

/** The page that the list route gives, which must be the one that the records API gives. */
async function fromBoth(query: Query) {
  const { page, perPage, ...options } = toListParameters(query);
  const [ours, theirs] = await Promise.all([
    fromRoute(query),
    server.owner.collection(query.collection).getList(page, perPage, options),
  ]);
  const rows = theirs.items.map((row) => ({ ...row, collectionId: undefined, collectionName: undefined }));
  expect(ours).toEqual({ page, items: rows, totalItems: theirs.totalItems });
  return theirs.items.map(({ id }) => id);
}

const found = (condition: Condition) => fromBoth({ collection: 'profiles', where: [condition] });

test.each(AWKWARD)('%s stays text in a filter', async (value) => {
  const expected = [ids[AWKWARD.indexOf(value)], ids[AWKWARD.length + AWKWARD.indexOf(value)]];
  expect(await found({ field: 'city', op: '=', value })).toEqual(expected);
  expect(await found({ field: 'tags', op: 'has', value })).toEqual(expected);
  expect(await found({ field: 'custom', op: 'has', key: value, value })).toEqual(expected);
});

test('a tag or an answer is found in any case and at any length, for as long as it is there', async () => {
  const profiles = server.owner.collection('profiles');
  const essay = 'long '.repeat(30).trim();
  const { id } = await profiles.create({ name: 'Sample', tags: ['Gala'], custom: { Diet: 'Raw', essay } });
  const tagged = (value: string) => found({ field: 'tags', op: 'has', value });
  const answering = (key: string, value: string) => found({ field: 'custom', op: 'has', key, value });
  expect(await tagged('gala')).toEqual([id]);
  expect(await answering('diet', 'RAW')).toEqual([id]);
  expect(await answering('essay', essay)).toEqual([id]);

  await profiles.update(id, { tags: ['regatta'], custom: { Diet: 'vegan' } });
  expect([await tagged('Gala'), await tagged('regatta')]).toEqual([[], [id]]);
  expect([await answering('Diet', 'Raw'), await answering('Diet', 'vegan')]).toEqual([[], [id]]);
});

test('a choice among nothing finds nothing', async () => {
  expect(await found({ field: 'status', op: 'in', value: [] })).toEqual([]);
});

test.each([
  ['a hidden field', { where: [is('searchWords', '')] }, /no field "searchWords"/],
  ['SQL for a field', { sort: ['1; DROP TABLE profiles'] }, /no field/],
  ['a way into the accounts', { where: [is('customer.matchmaker.email', '')] }, /no field/],
  ['a sort by what is hidden', { collection: 'customers', sort: ['matchmaker.email'] }, /no field/],
  ['another collection', { collection: 'users' }, /collection: Must be profiles/],
  ['an unknown op', { where: [{ field: 'city', op: 'OR 1 =', value: 1 }] }, /Must be conditions/],
  ['deep nesting', { where: [{ anyOf: [{ anyOf: [{ anyOf: [] }] }] }] }, /nested at most 3 deep/],
  ['too many conditions', { where: Array(LIST_LIMITS.conditions + 1).fill(is('city', '')) }, /at most 30/],
  ['page 0', { page: 0 }, /page: Must be a whole number/],
])('the list route refuses %s', async (_, change, reason) => {
  const query = JSON.parse(JSON.stringify({ collection: 'profiles', ...change }));
  expect(await refusal(fromRoute(query))).toMatchObject({
    status: 400,
    message: expect.stringMatching(reason),
  });
});

test('whichever plan it picks, the list route agrees with the records API', async () => {
  const people = await addPeople(
    server.owner,
    Array.from({ length: 800 }, (_, n) => ({
      name: `Sample ${(n * 37) % 101}`,
      status: n % 9 && (n < 20 || n > 760) ? 'paused' : 'active',
      city: n % 200 ? 'Berlin' : 'Ulm',
      heightCm: 150 + (n % 40),
      tags: n % 150 ? ['common'] : ['rare'],
    })),
  );
  await ingest(server.owner, { swipes: next(freshSwipes(people.slice(0, 30)), 600) });
  const matchmaker = server.owner.authStore.record!.id;
  const matchmakers = [matchmaker, '', (await server.addUser('matchmaker')).authStore.record!.id];
  for (const [n, profile] of people.slice(3, 12).entries())
    await server.owner
      .collection('customers')
      .create({ profile, matchmaker: matchmakers[n % 3], status: 'lead' });
  expect(await fromBoth({ collection: 'matches', where: [lookedAfterBy(matchmaker)] })).not.toEqual([]);
  const booking = `UPDATE matches SET dateAt = '2030-05-0' || (1 + rowid % 3) || ' 18:00:00.000Z'`;
  await server.admin.send('/api/sql', { method: 'POST', body: { query: booking } });
  const secondOfMay = datesOn('2030-05-02', 'UTC');
  expect(await fromBoth({ collection: 'matches', where: secondOfMay, counted: true })).not.toEqual([]);

  const either = (fields: string[]) => ({ anyOf: fields.map((field) => isOneOf(field, people.slice(2, 5))) });
  const queries = (collection: Query['collection'], conditions: Condition[], sorts: string[]) =>
    fc.record({
      collection: fc.constant(collection),
      where: fc.subarray(conditions, { maxLength: 2 }),
      sort: fc.constantFrom(...sorts.flatMap((field) => [[field], [`-${field}`]])),
      page: fc.integer({ min: 1, max: 3 }),
      perPage: fc.constantFrom(2, 30),
      counted: fc.boolean(),
    });
  const ofProfiles: Condition[] = [
    is('status', 'active'),
    is('status', 'paused'),
    is('city', 'Ulm'),
    { field: 'tags', op: 'has', value: 'rare' },
    { field: 'heightCm', op: '>=', value: 187 },
    isOneOf('id', people.slice(0, 40)),
  ];
  const anyQuery = fc.oneof(
    queries('profiles', ofProfiles, ['created', 'sortName', 'heightCm']).map((query) =>
      // The records API puts unknown heights first.
      query.sort[0] === 'heightCm'
        ? { ...query, where: [...query.where, { field: 'heightCm', op: '>' as const, value: 0 }] }
        : query,
    ),
    queries(
      'customers',
      [is('status', 'lead'), is('matchmaker', matchmaker)],
      ['profile.sortName', 'matchmaker.name', 'owed'],
    ),
    queries('swipes', [is('decision', 'like'), either(['swiper', 'target'])], ['at']),
    queries(
      'matches',
      [is('stage', 'matched'), either(['profileA']), lookedAfterBy(matchmaker), ...secondOfMay],
      ['at', 'stage', 'dateAt'],
    ),
  );
  await fc.assert(
    fc.asyncProperty(anyQuery, async (query) => void (await fromBoth(query))),
    { seed: 4, numRuns: 200 },
  );
});

test('pages are right when nobody at either end of the order fits, also when reading in order fills only part of one', async () => {
  const towns = ['Aalen', 'Bonn', 'Celle', 'Dachau', 'Essen', 'Fulda'];
  await addPeople(server.owner, [
    ...Array.from({ length: 700 }, (_, n) => ({ name: 'Sample', heightCm: n % 2 ? 140 : 210 })),
    ...Array.from({ length: 1380 }, (_, n) => ({
      name: 'Sample',
      city: towns[n % towns.length],
      heightCm: 160 + (n % 23),
    })),
  ]);
  for (const cities of [towns, ...towns.map((town) => [town])])
    for (const sort of ['heightCm', '-heightCm'])
      for (const page of [1, 4, 8]) {
        const where = [isOneOf('city', cities)];
        const rows = await fromBoth({ collection: 'profiles', where, sort: [sort], page, perPage: 30 });
        expect(rows).toHaveLength(page === 8 && cities.length === 1 ? 20 : 30);
      }
});

test('unknown cities come last in both directions', async () => {
  const some = await addPeople(
    server.owner,
    ['', 'Ulm', 'aachen', ''].map((city, n) => ({ name: `Sample Sorted ${n}`, city })),
  );
  const cities = async (query: object) =>
    (await fromRoute({ collection: 'profiles', ...query })).items.map(({ city }: { city: string }) => city);
  const where = [isOneOf('id', some)];
  expect(await cities({ where, sort: ['sortCity'] })).toEqual(['aachen', 'Ulm', '', '']);
  expect(await cities({ where, sort: ['-sortCity'] })).toEqual(['Ulm', 'aachen', '', '']);
  for (const filter of [[], [is('status', 'active')]])
    expect(await cities({ where: filter, sort: ['-sortCity'], perPage: 10 })).not.toContain('');
  expect(needsListRoute({ collection: 'profiles', sort: ['-sortCity'] })).toBe(true);
});

test.each([
  ['heightCm', [180, 0, 160, 0, 170, 0, 0], [160, 170, 180, 0, 0, 0, 0]],
  ['birthYear', [0, 1990, 0, 1970, 0, 1980, 1960], [1960, 1970, 1980, 1990, 0, 0, 0]],
])('an unknown %s comes last, on whichever page, and is counted', async (field, stored, rising) => {
  const city = `Sorted by ${field}`;
  await addPeople(
    server.owner,
    stored.map((value) => ({ name: 'Sample', city, [field]: value })),
  );
  const query = { collection: 'profiles' as const, sort: [field] };
  const pages = await Promise.all(
    [1, 2, 3, 4, 5].map((page) =>
      fromRoute({ ...query, where: [is('city', city)], page, perPage: 2, counted: true }),
    ),
  );
  const rows = pages.flatMap(({ items }) => items);
  expect(rows.map((row) => row[field])).toEqual(rising);
  expect(new Set(rows.map(({ id }) => id)).size).toBe(7);
  expect(pages.map(({ totalItems }) => totalItems)).toEqual([7, 7, 7, 7, 7]);
  expect(sortsBefore(rows[6], rows[0], query.sort)).toBe(false);
  expect(needsListRoute(query)).toBe(true);
});
