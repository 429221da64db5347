import fc from 'fast-check';
import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { consentTo } from '@/domain/consent';
import { type Criterion, writeCriterion } from '@/domain/filters/criterion';
import { OPERATORS, type PoolField } from '@/domain/filters/poolFields';
import { ageOf } from '@/domain/profile';
import { satisfies } from '@/domain/satisfies';
import { day } from '../support/desk';
import { PIXEL } from '../support/pixel';
import { FIELDS, QUESTIONS, whereFor } from '../support/poolFilters';
import { addPeople, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

let server: TestServer;
let pool;

const post = (route: string, body: object) =>
  server.owner.send(`/api/matchdeck/${route}`, { method: 'POST', body });
const sql = (query: string) => server.admin.send('/api/sql', { method: 'POST', body: { query } });

const ANSWERS: Record<string, string[]> = {
  Diet: ['Vegan', 'Any', 'any:thing'],
  Pets: ['Cat', 'Cat; Dog', 'Catfish', 'Dog; 50%|50%'],
  Siblings: ['0', '2', '10', '-1.5', 'many'],
  'Single "since"': [day(-400), day(-30), day(-3), day(9), '2020-02-30'],
  Dream: ['ÜBER den Wolken', '100% a_b', 'Жить у моря'],
};

beforeAll(async () => {
  server = await startServer();
  const random = new Random('pool filters');
  // The answers come before their questions, so some do not fit the type.
  const people = Array.from({ length: 330 }, (_, serial) => ({
    ...(serial % 11
      ? samplePerson(random, serial, Date.now())
      : { name: 'Sample', birthYear: serial % 2 ? 1980 : 0 }),
    custom: Object.fromEntries(
      Object.entries(ANSWERS).flatMap(([name, answers]) =>
        random.chance(0.7) ? [[name, random.pick(answers)]] : [],
      ),
    ),
  }));
  const ids = await addPeople(server.owner, people);
  for (const question of QUESTIONS) await server.owner.collection('customFields').create(question);
  await server.owner
    .collection('profiles')
    .update(ids[1], { photos: [new File([PIXEL], 'a.png')], neverIntroduce: [ids[2]] });
  await sql(
    `UPDATE profiles SET availability = iif(rowid % 2, 'dating', 'relationship') WHERE rowid % 7 = 0`,
  );
  await sql(`INSERT INTO notes (id, created, profile, text)
    SELECT id, strftime('%Y-%m-%d %H:%M:%fZ', 'now', -(rowid % 50) || ' days'), id, 'Called' FROM profiles WHERE rowid % 3 = 0`);
  const notes = await server.owner.collection('notes').getFullList();
  pool = (await server.owner.collection('profiles').getFullList({ sort: '@rowid' })).map((row) => ({
    ...row,
    lastContact: notes.find(({ profile }) => profile === row.id)?.created ?? null,
  }));
});
afterAll(() => server.stop());

/** What a person has in a field, read without any of the code under test. Undefined when unknown. */
function valueOf(person, { kind, subject: { field, key } }: PoolField) {
  if (kind === 'age') return ageOf(person, day())?.years;
  if (kind === 'place') return person.location.lat ? person.location : undefined;
  if (field === 'consent')
    return { true: 'given', false: 'withdrawn', undefined }[`${consentTo(person, key as 'sharing')}`];
  const stored = field === 'custom' ? person.custom?.[key!] : person[field];
  if (!stored || stored.length === 0) return undefined;
  if (kind === 'instant') return new Date(stored).toLocaleDateString('sv', { timeZone: TIME_ZONE });
  if (kind === 'number') return Number.isNaN(Number(stored)) ? undefined : Number(stored);
  if (kind === 'date') return stored === '2020-02-30' ? undefined : stored;
  return kind === 'list' && field === 'custom' ? stored.split('; ') : stored;
}

function haversineKm(a, b) {
  const radians = Math.PI / 180;
  const half = (degrees: number) => Math.sin((degrees * radians) / 2) ** 2;
  return (
    2 *
    6371 *
    Math.asin(
      Math.sqrt(
        half(a.lat - b.lat) + Math.cos(a.lat * radians) * Math.cos(b.lat * radians) * half(a.lon - b.lon),
      ),
    )
  );
}

function meets(value, asked: Criterion): boolean {
  if ('words' in asked) {
    const held = asked.words.filter((word) => [value ?? ''].flat().includes(word)).length;
    return { any: held > 0, all: held === asked.words.length, none: held === 0 }[asked.op];
  }
  if ('days' in asked) return (value >= day(-asked.days) && value <= day()) === (asked.op === 'last');
  if (value === undefined) return asked.op === 'unknown';
  if (asked.op === 'between') return (!asked.from || value >= asked.from) && (!asked.to || value <= asked.to);
  if (asked.op === 'within') return haversineKm(value, asked.location) <= asked.km;
  return asked.op === 'contains'
    ? value.toLowerCase().includes(asked.text.trim().toLowerCase())
    : asked.op === 'known';
}

/** Built from what the pool holds, so that ends fall on real values. */
function criteriaFor(field: PoolField, op: Criterion['op']): fc.Arbitrary<Criterion> {
  const values = pool.flatMap((person) => valueOf(person, field) ?? []);
  const held = fc.constantFrom(...(values.length > 0 ? values : ['none']));
  const orEmpty = fc.oneof(
    { arbitrary: held.map(String), weight: 3 },
    { arbitrary: fc.constant(''), weight: 1 },
  );
  const piece = fc
    .tuple(held, fc.nat(4))
    .map(([text, from]) => (text.slice(from, from + 6).trim() || text).toUpperCase());
  const words = { words: fc.uniqueArray(orEmpty, { minLength: 1, maxLength: 3 }) };
  const days = { days: fc.integer({ min: 1, max: 45 }) };
  const parts = {
    ...{ any: words, all: words, none: words, last: days, notLast: days, known: {}, unknown: {} },
    between: { from: orEmpty, to: orEmpty },
    contains: { text: piece },
    within: { km: fc.constantFrom(3, 30, 400), location: held, place: fc.constant('Here, there') },
  };
  return fc
    .record({ op: fc.constant(op), ...parts[op] })
    .filter((one) => writeCriterion(one as Criterion) !== '') as fc.Arbitrary<Criterion>;
}

async function expectPlainScan(asked: [PoolField, Criterion][], page = 1, perPage = 25) {
  const filters = Object.fromEntries(asked.map(([{ key }, criterion]) => [key, writeCriterion(criterion)]));
  const where = whereFor(filters);
  const idsOf = (rows) => rows.map(({ id }) => id);
  const scanned = idsOf(
    pool.filter((person) => asked.every(([field, criterion]) => meets(valueOf(person, field), criterion))),
  );
  const { items, totalItems } = await post('list', {
    collection: 'profiles',
    where,
    page,
    perPage,
    counted: true,
  });
  const onDevice = pool.filter((person) => where.every((condition) => satisfies(person, condition)));
  expect([filters, totalItems, idsOf(items), idsOf(onDevice)]).toEqual([
    filters,
    scanned.length,
    scanned.slice((page - 1) * perPage, page * perPage),
    scanned,
  ]);
}

const everyFilter = () =>
  FIELDS.flatMap((field) =>
    OPERATORS[field.kind].map((op) => fc.tuple(fc.constant(field), criteriaFor(field, op))),
  );

test('every field, asked in every way, finds what a plain scan finds', async () => {
  for (const filter of everyFilter())
    for (const one of fc.sample(filter, { seed: 17, numRuns: 2 })) await expectPlainScan([one]);
});

test('so do filters together, on any page', async () => {
  const several = fc.uniqueArray(fc.oneof(...everyFilter()), {
    minLength: 2,
    maxLength: 5,
    selector: ([{ key }]) => key,
  });
  await fc.assert(fc.asyncProperty(several, fc.constantFrom(1, 2), fc.constantFrom(3, 25), expectPlainScan), {
    seed: 17,
    numRuns: 120,
  });
});

test('the addresses of 0.1.0 ask what they asked', () => {
  expect(whereFor({ city: 'a|b', tag: '100%', 'custom.Siblings': '2', gender: 'man' })).toEqual([
    { field: 'city', op: '=', value: 'a|b' },
    { field: 'tags', op: 'has', value: '100%' },
    { field: 'custom', key: 'Siblings', op: 'has', value: '2' },
    { field: 'gender', op: '=', value: 'man' },
  ]);
  expect(whereFor({ age: '30' })).toEqual(whereFor({ age: '30..' }));
});

test.each([
  [{ field: 'city', op: 'within', value: 5, of: { lat: 1, lon: 1 } }, /not a place/],
  [{ field: 'consent', key: 'anything', op: 'unknown' }, /no key/],
  [{ field: 'searchWords', op: 'contains', value: 'a' }, /no field/],
  [{ field: 'bio', op: 'contains', value: 'a'.repeat(101) }, /where/],
])('a condition that makes no sense is refused: %#', async (condition, reason) => {
  expect((await refusal(post('list', { collection: 'profiles', where: [condition] }))).message).toMatch(
    reason,
  );
});

test('the same filters narrow the candidates, which go on past 20', async () => {
  const [profile] = await addPeople(server.owner, [
    { name: 'Sample', consent: pool.find((one) => consentTo(one, 'matchmaking')).consent },
  ]);
  const ranked = async (filters: Record<string, string>, limit: number) =>
    (await post('candidates', { profile, where: whereFor(filters), limit })).items.map(({ id }) => id);
  expect(await ranked({}, 40)).toHaveLength(40);
  const fitting = pool.filter(
    (one) =>
      one.heightCm >= 180 &&
      one.custom?.Pets === 'Cat' &&
      one.status === 'active' &&
      consentTo(one, 'matchmaking') &&
      one.availability !== 'relationship',
  );
  expect(fitting.length).toBeGreaterThan(2);
  const found = await ranked({ heightCm: '180..', 'custom.Pets': 'none:Dog|Catfish|' }, 100);
  expect(found.sort()).toEqual(fitting.map(({ id }) => id).sort());
});

test('a shortlist takes those who may be proposed, says why not of the others, and can be sent twice', async () => {
  const { consent } = pool.find((one) => consentTo(one, 'matchmaking'));
  const person = (name: string, more = {}) => ({ name, consent, ...more });
  const [profile, ...candidates] = await addPeople(server.owner, [
    person('Cleo', { preferences: [{ criterion: 'smoking', weight: 'must', anyOf: ['no'] }] }),
    ...[person('New'), person('Proposed'), person('Smoker', { smoking: 'yes' }), { name: 'Unasked' }],
  ]);
  const { id: customer } = await server.owner.collection('customers').create({ profile });
  const suggestions = server.owner.collection('suggestions');
  await suggestions.create({ customer, candidate: candidates[1] });
  const send = () => post('shortlist', { customer, candidates: [...candidates, profile] });
  const reply = await send();
  expect(reply).toEqual({
    shortlisted: candidates.slice(0, 2),
    leftOut: [
      { candidate: candidates[2], reason: expect.stringMatching(/smok/i) },
      { candidate: candidates[3], reason: expect.stringMatching(/consent/) },
      { candidate: profile, reason: expect.stringMatching(/themself/) },
    ],
  });
  expect(await send()).toEqual(reply);
  const stored = await suggestions.getFullList({ filter: `customer = "${customer}"` });
  expect(stored.map(({ status }) => status)).toEqual(['shortlisted', 'shortlisted']);
});
