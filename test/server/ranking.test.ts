// The ranking and the tallies are SQL. These tests hold them against the plain rules, on random people.
import fc from 'fast-check';
import { readAll } from '@/cli/client/records';
import { learnFrom } from '@/cli/evaluate/history';
import { Random } from '@/cli/sample/random';
import type { Preference, Profile } from '@/domain/profile';
import { estimate } from '@/domain/suggestions/chance';
import { RANKED_FIELDS } from '@/domain/suggestions/checks';
import { isOwn } from '@/domain/suggestions/ownChecks';
import { yearOf } from '@/domain/time';
import type { PoolCheck } from '@/protocol/suggestions';
import { day } from '../support/desk';
import { askPair, candidatesFor, consent, post, turning } from '../support/ranking';
import { addPeople, ingest, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const GENDERS = ['woman', 'man', 'nonbinary'];
const WORDS = ['Русский', 'русский', 'R&B', "o'clock", '{:id}', 'art', 'ART', 'martial arts'];
const CHOICES = {
  smoking: ['no', 'sometimes', 'yes'],
  children: ['no', 'yes'],
  religion: WORDS,
  languages: WORDS,
};
const KM_A_DEGREE = 111.195;

const orBlank = <Value, Blank>(value: fc.Arbitrary<Value>, nil: Blank) => fc.option(value, { nil, freq: 4 });
const some = (values: string[]) => fc.subarray(values);
const weight = fc.constantFrom('must', 'must', 2);
const range = (criterion: string, low: number, middle: number, high: number) =>
  fc.record({
    criterion: fc.constant(criterion),
    weight,
    min: orBlank(fc.integer({ min: low, max: middle }), undefined),
    max: orBlank(fc.integer({ min: middle, max: high }), undefined),
  });

const DAYS = ['2027-02-28', '2027-03-01', '2028-01-01'];
const OWN_ANSWERS = {
  Diet: fc.constantFrom(...WORDS),
  'Pets "at" $.home': fc.subarray(WORDS, { minLength: 1, maxLength: 3 }).map((words) => words.join('; ')),
  Weekends: fc.constantFrom('Sailing, mostly', 'I like ART and 100% quiet', 'Русский театр'),
  Floor: fc.constantFrom('-2', '0', '2.5', '10', 'ground', '1e1', '2.'),
  'Free from': fc.constantFrom(...DAYS, '2027-02-30', 'soon'),
};

const own = (name: string, asked: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record({ criterion: fc.constant(`custom.${name}`), weight, ...asked });
const end = (...values: unknown[]) => fc.constantFrom(undefined, ...values);

const preference = fc.oneof(
  own('Diet', { anyOf: some(WORDS) }),
  own('Pets "at" $.home', { anyOf: some(WORDS) }),
  own('Weekends', { contains: some(['sailing', 'art', '100%', 'русский', 'golf']) }),
  own('Floor', { min: end(-2, 0), max: end(0, 2.5, 9) }),
  own('Free from', { min: end(DAYS[0], DAYS[1]), max: end(DAYS[1], '2027-12-31') }),
  range('age', 30, 33, 36),
  range('heightCm', 170, 172, 175),
  range('distanceKm', 0, 20, 250),
  // A degree is 111.2 km, which rounds to 111.
  range('distanceKm', 110, 111, 112),
  range('distanceKm', 112, 112, 223),
  ...Object.entries(CHOICES).map(([name, values]) =>
    fc.record({ criterion: fc.constant(name), weight, anyOf: some(values) }),
  ),
);

const years = fc.integer({ min: 30, max: 36 });

/** All on one meridian, so that the test needs no formula for distance. */
const person = fc
  .record({
    gender: orBlank(fc.constantFrom(...GENDERS), ''),
    seeking: some(GENDERS),
    birth: fc.oneof(
      years.map((age) => ({ age, birthDate: turning(age) })),
      years.map((age) => ({
        age,
        birthDate: `${yearOf(day(1)) - age - 1}${day(1).slice(4).replace('02-29', '03-01')}`,
      })),
      years.map((age) => ({ age, birthYear: yearOf(day()) - age })),
      fc.constant({ age: undefined }),
    ),
    location: orBlank(
      fc.constantFrom(50, 51, 52).map((lat) => ({ lat, lon: 10 })),
      undefined,
    ),
    heightCm: orBlank(fc.integer({ min: 170, max: 175 }), 0),
    smoking: orBlank(fc.constantFrom(...CHOICES.smoking), ''),
    children: orBlank(fc.constantFrom(...CHOICES.children), ''),
    religion: orBlank(fc.constantFrom(...WORDS), ''),
    languages: some(WORDS),
    custom: fc.record(OWN_ANSWERS, { requiredKeys: ['Diet'] }),
    preferences: fc.array(preference, { maxLength: 4 }),
    status: fc.constantFrom(...Array<string>(12).fill('active'), 'paused', 'suspended', 'archived'),
    consent: fc.constantFrom(consent(), consent(), consent(), consent(), [], consent(false)),
  })
  .map(({ birth, ...rest }) => ({ name: 'Sample', ...birth, ...rest }));

type Sample = Profile & { age?: number };

function missesOwn(answer: string | undefined, { anyOf, contains, min, max }): boolean {
  if (!answer) return false;
  const said = answer.toUpperCase();
  const has = (word: string) => (anyOf ? said.split('; ') : said).includes(word.toUpperCase());
  const wanted = anyOf ?? contains;
  if (wanted) return wanted.length > 0 && !wanted.some(has);
  if (![...DAYS, '-2', '0', '2.5', '10'].includes(answer)) return false;
  return answer < min || answer > max;
}

/** Written apart from the product's rules, on purpose. */
function misses(asker: Sample, other: Sample, must: Preference): boolean {
  if (isOwn(must)) return missesOwn(other.custom[must.criterion.replace('custom.', '')], must);
  if ('anyOf' in must) {
    const has = [other[must.criterion] ?? []].flat().filter(Boolean);
    const wanted = must.anyOf.map((word) => word.toUpperCase());
    return wanted.length > 0 && has.length > 0 && !has.some((word) => wanted.includes(word.toUpperCase()));
  }
  const distanceKm =
    asker.location &&
    other.location &&
    Math.round(Math.abs(asker.location.lat - other.location.lat) * KM_A_DEGREE);
  const amount = { age: other.age, heightCm: other.heightCm || undefined, distanceKm }[must.criterion];
  return amount !== undefined && (amount < (must.min ?? 0) || amount > (must.max ?? Infinity));
}

const seeks = (asker: Sample, other: Sample) =>
  !other.gender || asker.seeking.length === 0 || asker.seeking.includes(other.gender);

const missedBy = (asker: Sample, other: Sample) =>
  asker.preferences
    .filter((one) => one.weight === 'must' && misses(asker, other, one))
    .map(({ criterion }) => criterion);

const accepts = (asker: Sample, other: Sample) => seeks(asker, other) && missedBy(asker, other).length === 0;

/** For each person whom one must alone keeps from the asker, that must. */
const soleCauses = (asker: Sample, pool: Sample[]) =>
  pool
    .filter((other) => seeks(asker, other) && seeks(other, asker))
    .map((other) => [
      ...new Set([...missedBy(asker, other).map((name) => `own ${name}`), ...missedBy(other, asker)]),
    ])
    .filter((causes) => causes.length === 1)
    .flat();

const isAvailable = (one: Sample) => one.status === 'active' && one.consent[0]?.given === true;

let people: Sample[];

test('a ranking holds exactly the people for whom no must is broken, and a pool check counts them', async () => {
  const drawn = fc.sample(person, { seed: 9, numRuns: 80 });
  const ids = await addPeople(server.owner, drawn);
  people = drawn.map((one, n) => ({ ...one, id: ids[n] }) as unknown as Sample);
  for (const one of people.slice(0, 10)) {
    one.custom = { Floor: '10', Weekends: 'Golf' };
    await server.owner.collection('profiles').update(one.id, { custom: one.custom });
  }
  const decisive = new Set<string>();
  let [proposed, ruledOut] = [0, 0];
  for (const asker of people) {
    const pool = people.filter((other) => other !== asker && isAvailable(other));
    const fits = pool.filter((other) => accepts(asker, other) && accepts(other, asker)).map(({ id }) => id);
    const ranked = await candidatesFor(server.owner, asker.id, 100);
    expect(ranked.map(({ id }) => id).sort()).toEqual(isAvailable(asker) ? fits.sort() : []);
    const { costs, ...counts } = (await post(server.owner, 'poolCheck', asker)) as PoolCheck;
    expect(counts).toEqual({ pool: pool.length, fits: fits.length });
    const causes = costs.flatMap(({ criterion, own, people: count }) =>
      Array(count).fill(own ? `own ${criterion}` : criterion),
    );
    expect(causes.sort()).toEqual(soleCauses(asker, pool).sort());
    for (const cause of causes) decisive.add(cause);
    proposed += ranked.length;
    ruledOut += pool.length - fits.length;
  }
  expect(Math.min(proposed, ruledOut)).toBeGreaterThan(300);
  for (const name of Object.keys(OWN_ANSWERS))
    expect([...decisive]).toEqual(expect.arrayContaining([`custom.${name}`, `own custom.${name}`]));
});

async function expectChancesOfTheSwipes() {
  const profiles = await readAll(server.owner, 'profiles', RANKED_FIELDS);
  const swipes = await readAll(server.owner, 'swipes', ['swiper', 'target', 'decision']);
  const learnt = [...learnFrom(profiles, swipes).values()];
  const said = (from: string, to: string) =>
    swipes.find(({ swiper, target }) => swiper === from && target === to)?.decision ?? '';
  for (let n = 1; n < learnt.length; n += 2) {
    const [a, b] = [learnt[n - 1]!, learnt[n]!];
    const [idA, idB] = [a.profile.id, b.profile.id];
    const { chance } = estimate(a, b, day(), [said(idA, idB), said(idB, idA)]);
    expect((await askPair(server.owner, idA, idB)).chance).toBeCloseTo(chance, 9);
  }
}

test('the server and evaluate give the same chances, whatever has happened to the swipes', async () => {
  const random = new Random('swipes');
  const answers = (count: number) =>
    Array.from({ length: count }, () => {
      const [swiper, target] = random.some([...people.keys()], 2) as [number, number];
      const likes = random.chance((swiper + 2 * target) / (3 * people.length));
      return { swiper: people[swiper]?.id, target: people[target]?.id, decision: likes ? 'like' : 'pass' };
    });
  for (const count of [1000, 1000]) await ingest(server.owner, { swipes: answers(count) });
  const [swipes, profiles] = [server.owner.collection('swipes'), server.owner.collection('profiles')];
  const { items } = await swipes.getList(1, 6);
  for (const { id } of items.slice(0, 3)) await swipes.delete(id);
  for (const { id, decision } of items.slice(3))
    await swipes.update(id, { decision: decision === 'like' ? 'pass' : 'like' });
  await swipe(server.owner, items[0]?.swiper, items[0]?.target);
  for (const { id, gender } of people.slice(0, 3))
    await profiles.update(id, { gender: gender === 'man' ? '' : 'man' });
  await profiles.delete(people[1]!.id);
  await expectChancesOfTheSwipes();
});

test('emptied tallies are rebuilt at the next start', async () => {
  await server.admin.send('/api/sql', { method: 'POST', body: { query: 'DELETE FROM _pool' } });
  await server.kill();
  await server.restart();
  await expectChancesOfTheSwipes();
});

test('evaluate finds the pattern in these swipes, which the profiles do not hold', async () => {
  const { stdout } = await server.run('evaluate', '--json');
  const { rankers, calibration, pairs } = JSON.parse(stdout);
  const [ours, , profiles, none] = rankers;
  expect(ours.auc).toBeGreaterThan(profiles.auc + 0.05);
  expect(none.auc).toBe(0.5);
  expect(calibration.reduce((sum: number, band: { pairs: number }) => sum + band.pairs, 0)).toBe(pairs);
  expect((await server.run('evaluate')).stdout).toMatch(/Matchdeck +0\.\d{3} +0\.\d{3}/);
});

test('a ranking looks further when the musts of all its best candidates rule the person out', async () => {
  const here = { consent: consent(), gender: 'nonbinary', seeking: ['nonbinary'], religion: 'Sample' };
  const must = (criterion: string, word: string) => [{ criterion, weight: 'must', anyOf: [word] }];
  const [smoker, tolerant] = await addPeople(server.owner, [
    {
      ...here,
      name: 'Smoker',
      smoking: 'yes',
      birthDate: turning(30),
      preferences: must('religion', 'Sample'),
    },
    { ...here, name: 'Tolerant', birthDate: turning(60) },
    ...Array.from({ length: 520 }, (_, n) => ({
      ...{ ...here, name: `Strict ${n}`, birthDate: turning(30) },
      preferences: must('smoking', 'no'),
    })),
  ]);
  const others = await readAll(server.owner, 'profiles', ['religion']);
  const strangers = others.filter(({ religion }) => religion !== 'Sample');
  await ingest(server.owner, {
    swipes: strangers.map(({ id }) => ({ swiper: smoker, target: id, decision: 'pass' })),
  });
  expect(await candidatesFor(server.owner, smoker, 1)).toMatchObject([{ id: tolerant }]);
});
