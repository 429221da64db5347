import { SUGGESTIONS_API } from '@/protocol/suggestions';
import { act, addPackage, day } from '../support/desk';
import { addAnnaAndSuitors, askPair, candidatesFor, consent, post, turning } from '../support/ranking';
import { addPeople, eventsAfter, ingest, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let cast: Awaited<ReturnType<typeof addAnnaAndSuitors>>;

beforeAll(async () => {
  server = await startServer();
  cast = await addAnnaAndSuitors(server.owner);
});
afterAll(() => server.stop());

const suggestions = () => server.owner.collection('suggestions');
const profiles = () => server.owner.collection('profiles');
const idsFor = async (profile: string) => (await candidatesFor(server.owner, profile)).map(({ id }) => id);
const refusedFields = async (request: Promise<unknown>) => (await refusal(request)).response.data;

/** Two people with no consent on record, so that they stay out of everyone's rankings. */
async function strangers(first: object = {}, second: object = {}) {
  const [a = '', b = ''] = await addPeople(server.owner, [
    { name: 'Sample A', ...first },
    { name: 'Sample B', ...second },
  ]);
  const { id: customer } = await server.owner.collection('customers').create({ profile: a });
  return {
    a,
    b,
    customer,
    suggest: (more = {}) => suggestions().create({ customer, candidate: b, ...more }),
  };
}

describe('for Anna', () => {
  test('Ben leads with reasons both ways, Georg is to be asked, and nobody who is ruled out appears', async () => {
    const [ben, ...others] = await candidatesFor(server.owner, cast.anna);
    expect(ben).toMatchObject({ id: cast.ben, eligible: true });
    expect(ben?.reasons).toEqual(
      expect.arrayContaining(['Ben is 41, as Anna asks', 'Anna is 39, as Ben asks']),
    );
    expect(others.map(({ id }) => id).sort()).toEqual([cast.georg, cast.hans].sort());
    expect(others.find(({ id }) => id === cast.georg)?.findings[0]).toEqual({
      kind: 'ask',
      side: 'a',
      text: 'Ask about smoking: Anna must have someone who does not smoke',
    });
  });

  test.each([
    ['carl', 'Carl must have someone who is 28 to 38; Anna is 39'],
    ['dan', 'Anna must have someone who does not smoke; Dan smokes'],
    ['emil', 'Anna and Emil have already been paired'],
    ['finn', 'Finn is on hold'],
    ['ida', 'Anna is seeking a man; Ida is a woman'],
  ] as const)('why not %s is answered first, and with a chance', async (name, reason) => {
    const { eligible, reasons, chance } = await askPair(server.owner, cast.anna, cast[name]);
    expect([eligible, reasons[0]]).toEqual([false, reason]);
    expect(chance).toBeGreaterThan(0);
    expect((await askPair(server.owner, cast[name], cast.anna)).chance).toBeCloseTo(chance, 12);
  });

  test('a pool check counts the fits and what each must costs, and names nobody', async () => {
    const prospect = { ...(await profiles().getOne(cast.anna)), id: '' };
    expect(await post(server.owner, 'poolCheck', prospect)).toEqual({
      pool: 9,
      fits: 4,
      costs: [
        { criterion: 'smoking', own: true, people: 2 },
        { criterion: 'age', own: false, people: 1 },
      ],
    });
    expect(await post(server.owner, 'poolCheck')).toEqual({ pool: 9, fits: 9, costs: [] });
  });

  test('an open proposal to someone else moves Ben down until it is settled', async () => {
    const { id } = await suggestions().create({ customer: cast.customers.ida, candidate: cast.ben });
    const ranked = await candidatesFor(server.owner, cast.anna);
    expect(ranked[0]?.id).not.toBe(cast.ben);
    expect(ranked.find((one) => one.id === cast.ben)?.proposals).toBe(1);
    await suggestions().delete(id);
    expect((await idsFor(cast.anna))[0]).toBe(cast.ben);
  });

  test('filling the queues serves whoever is due, once, however many ask', async () => {
    const replies = await Promise.all([1, 2].map(() => post(server.owner, 'fillQueues')));
    expect(replies[0].suggestions + replies[1].suggestions).toBe(6);
    const made = await suggestions().getFullList();
    const of = (customer: string) =>
      made.filter((one) => one.customer === customer).map((one) => one.candidate);
    expect(of(cast.customers.anna).sort()).toEqual([cast.ben, cast.georg, cast.hans].sort());
    expect([of(cast.customers.ida).length, of(cast.customers.finn).length]).toEqual([3, 0]);
    expect(await post(server.owner, 'fillQueues')).toMatchObject({ waiting: 0, suggestions: 0, next: '' });
  });
});

describe('a suggestion written through the records API', () => {
  test('needs no consent on record, and gets a chance and reasons that name nobody', async () => {
    const { a, b, suggest } = await strangers();
    const { chance, reasons } = await suggest();
    expect(chance).toBeCloseTo((await askPair(server.owner, a, b)).chance, 2);
    expect(reasons).toContain('The candidate has no consent to matchmaking on record');
    expect((await refusedFields(suggest())).candidate.message).toMatch(/already been suggested/);
  });

  test('breaks a must only with a reason, which is logged', async () => {
    const must = { criterion: 'age', weight: 'must', max: 38 };
    const { suggest } = await strangers({ birthDate: turning(39) }, { preferences: [must] });
    expect((await refusedFields(suggest({ override: ' ' }))).override.message).toMatch(/at most 38/);
    const { id } = await suggest({ status: 'withdrawn' });
    expect(await refusedFields(suggestions().update(id, { status: 'proposed' }))).toHaveProperty('override');
    const { head } = await server.snapshot();
    await suggestions().update(id, { status: 'proposed', override: 'He agreed by phone' });
    expect(await eventsAfter(server.owner, head)).toMatchObject([
      { actor: server.owner.authStore.record?.id, data: { override: 'He agreed by phone' } },
    ]);
    expect(await refusedFields(suggestions().update(id, { override: '' }))).toHaveProperty('override');
  });

  test('cannot override a suspension, a refusal of consent or a never-introduce list', async () => {
    for (const change of [
      () => ({ status: 'suspended' }),
      () => ({ consent: consent(false) }),
      (a: string) => ({ neverIntroduce: [a] }),
    ]) {
      const { a, b, suggest } = await strangers();
      await profiles().update(b, change(a));
      expect(await refusedFields(suggest({ override: 'Please' }))).toHaveProperty('candidate');
    }
  });

  test('is sent only with consent to sharing, and is withdrawn with consent to matchmaking', async () => {
    const { b, suggest } = await strangers();
    const { id } = await suggest();
    expect(await refusedFields(suggestions().update(id, { status: 'sent' }))).toHaveProperty('status');
    await profiles().update(b, { consent: consent() });
    await suggestions().update(id, { status: 'sent' });
    await profiles().update(b, { consent: [...consent(false, ['matchmaking'], '2021-01-01'), ...consent()] });
    expect((await suggestions().getOne(id)).status).toBe('withdrawn');
  });

  test('follows the swipes of its two people, also when they are changed or taken back', async () => {
    const { a, b, suggest } = await strangers();
    const { id } = await suggest({ status: 'shortlisted' });
    const swipes = server.owner.collection('swipes');
    const answer = (swiper: string, target: string, decision: string) => () =>
      ingest(server.owner, { swipes: [{ swiper, target, decision }] });
    const takeBack = (swiper: string) => async () =>
      swipes.delete((await swipes.getFirstListItem(`swiper = "${swiper}"`)).id);
    for (const [step, status] of [
      [() => swipe(server.owner, b, a), 'shortlisted'],
      [answer(b, a, 'pass'), 'declined'],
      [takeBack(b), 'shortlisted'],
      [() => swipe(server.owner, a, b, 'pass'), 'declined'],
      [answer(a, b, 'like'), 'accepted'],
      [takeBack(a), 'shortlisted'],
    ] as const) {
      await step();
      expect((await suggestions().getOne(id)).status).toBe(status);
    }
  });

  test('that a swipe accepted before it was sent still uses its credit', async () => {
    const { a, b, customer, suggest } = await strangers();
    const sold = await addPackage(server.owner, { creditRule: 'details sent' });
    await act(server.owner, 'sell', { profile: a, package: sold.id, startsOn: day() });
    await suggest();
    await Promise.all([swipe(server.owner, a, b), swipe(server.owner, b, a)]);
    const matches = server.owner.collection('matches');
    const match = await matches.getFirstListItem(`profileA = "${a}" || profileB = "${a}"`);
    await matches.update(match.id, { stage: 'introduced' });
    expect((await server.owner.collection('customers').getOne(customer)).used).toBe(1);
  });
});

test('the owner records consent in bulk, and overrules nobody', async () => {
  const people = await addPeople(
    server.owner,
    [[], consent(false, ['sharing']), consent(false, ['matchmaking'])].map((given) => ({
      name: 'Sample import',
      tags: ['fair'],
      consent: given,
    })),
  );
  const request = { purposes: ['matchmaking', 'sharing'], source: 'Paper forms', tag: 'fair' };
  expect((await refusal(post(await server.addUser('matchmaker'), 'consent', request))).status).toBe(403);
  expect(await refusedFields(post(server.owner, 'consent', { ...request, source: '' }))).toHaveProperty(
    'source',
  );
  expect(await post(server.owner, 'undecided', request)).toEqual({ profiles: 2 });
  expect(await post(server.owner, 'consent', request)).toEqual({ profiles: 2, next: '' });
  const recorded = await Promise.all(people.map(async (id) => (await profiles().getOne(id)).consent));
  const added = (purpose: string) => ({ purpose, given: true, source: 'Paper forms' });
  expect(recorded).toMatchObject([
    [added('matchmaking'), added('sharing')],
    [{ purpose: 'sharing', given: false }, added('matchmaking')],
    [{ purpose: 'matchmaking', given: false }],
  ]);
  expect((await askPair(server.owner, people[0]!, people[1]!)).eligible).toBe(true);
  expect((await post(server.owner, 'undecided')).profiles).toBeGreaterThan(0);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('the routes refuse other roles and bad input', async () => {
  const [viewer, integration] = [await server.addUser('viewer'), await server.addUser('integration')];
  const statuses = [
    askPair(server.guest, cast.anna, cast.ben),
    askPair(integration, cast.anna, cast.ben),
    post(viewer, 'fillQueues'),
    askPair(viewer, cast.anna, cast.anna),
    askPair(viewer, cast.anna, "' OR 1"),
    askPair(viewer, cast.anna, 'nobody000000000'),
    viewer.send(SUGGESTIONS_API.candidates.path, { query: { profile: cast.anna, limit: 101 } }),
    post(viewer, 'poolCheck', { gender: 'robot' }),
  ].map(async (request) => (await refusal(request)).status);
  expect(await Promise.all(statuses)).toEqual([401, 403, 403, 400, 400, 404, 400, 400]);
});
