// A write has the same rules and consequences by every door, also when a rival comes at the same moment.
import { newId } from '@/domain/ids';
import type { UndoCursor } from '@/domain/imports/requests';
import { DAY_MS, HOUR_MS } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { IMPORTS_API } from '@/protocol/imports';
import { PRIVACY_API } from '@/protocol/privacy';
import { act, addCustomer, addMatch, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { consent } from '../support/ranking';
import { addPeople, eventsAfter, ingest, refusal, swipe } from '../support/records';
import { clientFor, startServer, type TestServer } from '../support/server';

let server: TestServer;

beforeAll(async () => {
  server = await startServer({ settableClock: true });
  await server.admin.settings.update({ rateLimits: { enabled: false } });
});
afterEach(() => server.setClock(Date.now()));
afterAll(() => server.stop());

const rows = (collection: string) => server.owner.collection(collection);
const person = async () => (await addPeople(server.owner, [{ name: 'Sample', consent: consent() }]))[0]!;
const sell = async (terms: object, sale: object) =>
  act(server.owner, 'sell', { package: (await addPackage(server.owner, terms)).id, ...sale });
const customerOn = async (terms: object = {}) =>
  addCustomer(server.owner, 'Sample', { package: (await addPackage(server.owner, terms)).id, consent: true });
const once = (key: string) => ({ headers: { 'Idempotency-Key': key } });

describe('two writes at once', () => {
  test('both add their photo, and removing one keeps a rival’s', async () => {
    const add = (id: string) => rows('profiles').update(id, { 'photos+': new File([PIXEL], 'sample.png') });
    for (const id of await addPeople(server.owner, 2)) {
      for (let round = 0; round < 5; round += 1) await Promise.all([add(id), add(id)]);
      const [first] = (await rows('profiles').getOne(id)).photos;
      await Promise.all([add(id), rows('profiles').update(id, { 'photos-': first })]);
      const profile = await rows('profiles').getOne(id);
      expect(profile.photos).toHaveLength(10);
      expect(profile.photos).not.toContain(first);
      const token = await server.owner.files.getToken();
      for (const name of profile.photos)
        expect((await fetch(server.owner.files.getURL(profile, name, { token }))).status).toBe(200);
    }
  });

  test('both add their entry to a list', async () => {
    for (const id of await addPeople(server.owner, 5)) {
      await Promise.all(
        ['woman', 'man'].map((gender) => rows('profiles').update(id, { 'seeking+': gender })),
      );
      expect((await rows('profiles').getOne(id)).seeking.sort()).toEqual(['man', 'woman']);
    }
  });

  test('to a hold’s end and its reason leave the term as long as the hold says', async () => {
    const anna = await customerOn();
    const { id } = await rows('holds').create({ customer: anna.id, endsOn: day(5) });
    for (let days = 10; days <= 50; days += 5) {
      await Promise.all(
        [{ endsOn: day(days) }, { reason: `Away ${days}` }].map((edit) => rows('holds').update(id, edit)),
      );
      expect((await anna.read()).termEnd).toBe(day(182 + days));
    }
  });

  test('to a feedback’s verdict and its comment leave the match with that verdict', async () => {
    const [a, b] = [await person(), await person()].sort();
    const match = await addMatch(server.owner, a, b);
    await match.update({ stage: 'introduced' });
    const { id } = await rows('feedback').create({ match: match.id, profile: a, verdict: 'keen' });
    for (let round = 0; round < 8; round += 1) {
      const verdict = round % 2 ? 'keen' : 'not keen';
      await Promise.all(
        [{ verdict }, { comment: `${round}` }].map((edit) => rows('feedback').update(id, edit)),
      );
      expect((await match.read()).verdictA).toBe(verdict);
    }
  });
});

type Like = { swiper: string; target: string; decision: string };

test.each<[string, (like: Like) => Promise<unknown>]>([
  ['the deck', (like) => rows('swipes').create({ ...like, source: 'deck' }, once(newId()))],
  ['ingest', (like) => ingest(server.owner, { swipes: [like] })],
  [
    'a batch',
    (like) => {
      const batch = server.owner.createBatch();
      batch.collection('swipes').create(like);
      return batch.send();
    },
  ],
  [
    'a changed answer',
    async (like) => {
      const { id } = await rows('swipes').create({ ...like, decision: 'pass' });
      await rows('swipes').update(id, like);
    },
  ],
])('on "details sent", liking a shortlisted candidate by %s uses one credit', async (_, send) => {
  const anna = await customerOn({ creditRule: 'details sent' });
  const candidate = await person();
  const { id } = await rows('suggestions').create({ customer: anna.id, candidate, status: 'shortlisted' });
  await send({ swiper: anna.profile, target: candidate, decision: 'like' });
  expect((await rows('suggestions').getOne(id)).status).toBe('accepted');
  expect(await anna.read()).toMatchObject({ used: 1, owed: 5 });
});

test('a renewal from the day after the end extends the running term', async () => {
  const profile = await person();
  const { customer } = await sell({}, { profile, startsOn: day(-60) });
  const hold = await rows('holds').create({ customer, startsOn: day(-5), endsOn: day(5) });
  await sell({ termDays: 100 }, { profile, startsOn: day(133) });
  await rows('holds').update(hold.id, { endsOn: day() });
  expect(await rows('customers').getOne(customer)).toMatchObject({
    status: 'active',
    termStart: day(-60),
    termEnd: day(227),
    nextDue: day(-34),
  });
});

test.each([
  ['date held', 'contacts released', 0],
  ['contacts released', 'date held', 1],
])('introduced on "%s" and renewed into "%s", a pair is charged once', async (first, second, usedAtFirst) => {
  const anna = await customerOn({ creditRule: first });
  const match = await addMatch(server.owner, anna.profile, await person());
  await match.update({ stage: 'introduced' });
  await sell({ creditRule: second }, { profile: anna.profile });
  expect((await anna.read()).used).toBe(usedAtFirst);
  await match.update({ stage: 'met' });
  expect((await anna.read()).used).toBe(1);
});

test('correcting or deleting one of two keen verdicts takes the second date back', async () => {
  const people = [await person(), await person()];
  const match = await addMatch(server.owner, people[0], people[1]);
  await match.update({ stage: 'introduced' });
  const [{ id }] = await Promise.all(
    people.map((profile) => rows('feedback').create({ match: match.id, profile, verdict: 'keen' })),
  );
  const stages = [(await match.read()).stage];
  for (const verdict of ['not keen', 'keen', '']) {
    await (verdict ? rows('feedback').update(id, { verdict }) : rows('feedback').delete(id));
    stages.push((await match.read()).stage);
  }
  expect(stages).toEqual(['second date', 'met', 'second date', 'met']);
});

test('a like uses its credit also when the candidate’s no comes in the same request', async () => {
  const anna = await customerOn({ creditRule: 'details sent' });
  const candidate = await person();
  const back = { swiper: candidate, target: anna.profile };
  await rows('swipes').create({ ...back, decision: 'like' });
  await rows('suggestions').create({ customer: anna.id, candidate, status: 'shortlisted' });
  const like = { swiper: anna.profile, target: candidate, decision: 'like' };
  await ingest(server.owner, { swipes: [like, { ...back, decision: 'pass' }] });
  expect((await anna.read()).used).toBe(1);
});

test.each([
  ['swipes', 1],
  ['matches', 0],
] as const)(
  'an import of %s that accepts a suggestion uses %i, and its undo leaves all owed',
  async (kind, used) => {
    const anna = await customerOn({ creditRule: 'details sent' });
    const [candidate, id] = [await person(), newId()];
    await rows('suggestions').create({ customer: anna.id, candidate, status: 'shortlisted' });
    const row =
      kind === 'swipes'
        ? { swiper: anna.profile, target: candidate, decision: 'like' }
        : { profileA: anna.profile, profileB: candidate };
    await call(server.owner, IMPORTS_API.rows, {
      kind,
      rows: [row],
      into: { id, fileName: 'sample.csv', layout: id, targets: {} },
    });
    expect((await anna.read()).used).toBe(used);
    for (let next: UndoCursor | undefined = { step: 0, after: 0 }; next;)
      ({ next } = await call(server.owner, IMPORTS_API.undo, { id, ...next }));
    expect(await anna.read()).toMatchObject({ returned: used, owed: 6 });
  },
);

test('taking a no back does not charge for details that were sent for free', async () => {
  const anna = await customerOn();
  const candidate = await person();
  const { id } = await rows('suggestions').create({ customer: anna.id, candidate, status: 'sent' });
  await sell({ creditRule: 'details sent' }, { profile: anna.profile });
  await rows('swipes').delete((await swipe(server.owner, anna.profile, candidate, 'pass')).id);
  expect([(await rows('suggestions').getOne(id)).status, (await anna.read()).used]).toEqual(['sent', 0]);
});

test('a hold from a cancelled contract can be ended after a new sale, and leaves the new term alone', async () => {
  const profile = await person();
  const { customer } = await sell({}, { profile, startsOn: day(-60) });
  const hold = await rows('holds').create({ customer, startsOn: day(-5), endsOn: day(30) });
  await rows('customers').update(customer, { status: 'cancelled' });
  await sell({}, { profile });
  await rows('holds').update(hold.id, { endsOn: day() });
  expect(await rows('customers').getOne(customer)).toMatchObject({ status: 'active', termEnd: day(182) });
});

test('a merge leaves a match with the verdicts of the feedback that remains', async () => {
  const [survivor, twin, partner] = [await person(), await person(), await person()];
  for (const [profile, verdict] of [
    [survivor, 'not keen'],
    [twin, 'keen'],
  ]) {
    const match = await addMatch(server.owner, profile, partner);
    await match.update({ stage: 'introduced' });
    await rows('feedback').create({ match: match.id, profile, verdict });
    if (profile === twin) await rows('feedback').create({ match: match.id, profile: partner, verdict });
  }
  await call(server.owner, PRIVACY_API.merge, { survivor, twin });
  const { match: id, verdict } = await rows('feedback').getFirstListItem(`profile = "${survivor}"`);
  const match = await rows('matches').getOne(id);
  expect([verdict, match.profileA === survivor ? match.verdictA : match.verdictB, match.stage]).toEqual([
    'not keen',
    'not keen',
    'met',
  ]);
});

test('a batch takes upserts, files and accounts, and its repeat adds nothing', async () => {
  const [id, key] = [newId(), newId()];
  const colleague = (await server.addUser('viewer')).authStore.record!;
  const password = 'another-password';
  const send = () => {
    const batch = server.owner.createBatch();
    const profiles = batch.collection('profiles');
    profiles.upsert({ id, name: 'Sample', photos: [new File([PIXEL], 'first.png')] });
    profiles.upsert({ id, city: 'Kiel', 'seeking+': 'man' });
    profiles.update(id, { 'photos+': [new File([PIXEL], 'second.png')] });
    batch.collection('users').update(colleague.id, { password, passwordConfirm: password });
    return batch.send(once(key));
  };
  await send();
  await send();
  expect(await rows('profiles').getOne(id)).toMatchObject({
    city: 'Kiel',
    seeking: ['man'],
    photos: [expect.any(String), expect.any(String)],
  });
  await clientFor(server.url).collection('users').authWithPassword(colleague.email, password);
});

test('undoing the deletion of a colleague’s note brings it back as it was, and forges no other', async () => {
  const colleague = await server.addUser('matchmaker');
  const note = await colleague
    .collection('notes')
    .create({ profile: await person(), text: 'Prefers mornings' });
  const { id, profile, text } = note;
  await rows('notes').delete(id);
  expect(await rows('notes').create({ id, profile, text })).toEqual(note);
  await rows('notes').delete(id);
  const forged = await rows('notes').create({ id, profile, text: 'Never said this' });
  expect(forged.author).toBe(server.owner.authStore.record!.id);
});

test('each write of a batch sees the consequences of the one before, and names its author', async () => {
  const anna = await customerOn({ creditRule: 'details sent' });
  const [candidate, hold, suggestion] = [await person(), newId(), newId()];
  const { head } = await server.snapshot();
  const batch = server.owner.createBatch();
  batch.collection('suggestions').create({ id: suggestion, customer: anna.id, candidate });
  for (const status of ['sent', 'withdrawn']) batch.collection('suggestions').update(suggestion, { status });
  batch.collection('holds').create({ id: hold, customer: anna.id, startsOn: day(180), endsOn: day(190) });
  batch.collection('holds').create({ customer: anna.id, startsOn: day(191), endsOn: day(195) });
  batch.collection('holds').delete(hold);
  await batch.send();
  expect(await anna.read()).toMatchObject({ used: 1, termEnd: day(186) });
  const actors = (await eventsAfter(server.owner, head)).map(({ actor }) => actor);
  expect([...new Set(actors)]).toEqual([server.owner.authStore.record!.id]);
});

describe('an Idempotency-Key', () => {
  test('applies a batch once, however often and however soon it is repeated', async () => {
    const anna = await customerOn();
    const key = newId();
    const send = () => {
      const batch = server.owner.createBatch();
      batch.collection('ledger').create({ customer: anna.id, kind: 'used', reason: 'Dinner' });
      batch.collection('notes').create({ profile: anna.profile, text: 'Went well' });
      return batch.send(once(key));
    };
    const replies = [...(await Promise.all([send(), send(), send()])), await send()];
    const ids = replies.map((reply) => reply.map(({ status, body }) => `${status} ${body.id}`).join());
    expect([new Set(ids).size, replies[3].length, (await anna.read()).used]).toEqual([1, 2, 1]);
  });

  test('is refused for any other request than its own', async () => {
    const [profile, target] = await addPeople(server.owner, 2);
    const key = once(newId());
    await rows('notes').create({ profile, text: 'First' }, key);
    const others = [
      rows('tasks').create({ title: 'Call' }, key),
      rows('notes').create({ profile, text: 'Second' }, key),
      rows('swipes').create({ swiper: profile, target, decision: 'like' }, key),
      act(server.owner, 'assign', {}, key.headers),
    ];
    expect((await Promise.all(others.map(refusal))).map(({ status }) => status)).toEqual([
      422, 422, 422, 422,
    ]);
  });
});

test('a quick swipe keeps the fields that an admin has added', async () => {
  const { fields } = await server.admin.collections.getOne('swipes');
  const added = [
    { name: 'campaign', type: 'text' },
    { name: 'context', type: 'json' },
    { name: 'boosted', type: 'bool' },
  ];
  await server.admin.collections.update('swipes', { fields: [...fields, ...added] });
  const [a, b] = await addPeople(server.owner, 2);
  const more = { campaign: 'Spring', context: { screen: 'top' }, boosted: true };
  const { id } = await swipe(server.owner, a, b, 'like', more);
  expect(await rows('swipes').getOne(id)).toMatchObject(more);
});

test('events carry their content only to those who may read the collection', async () => {
  const viewer = await server.addUser('viewer');
  const { head } = await server.snapshot();
  await server.addDisplay();
  const seenBy = async (client: typeof viewer) => [
    (await eventsAfter(client, head)).find(({ type }) => type === 'display.paired').data?.name,
    (await client.collection('events').getFullList({ filter: `seq > ${head} && data ~ "Wall"` })).length,
  ];
  expect([await seenBy(server.owner), await seenBy(viewer)]).toEqual([
    ['Wall', 1],
    [undefined, 0],
  ]);
});

test('the set clock dates rows, events and jobs', async () => {
  const anna = await customerOn();
  await rows('holds').create({ customer: anna.id, endsOn: day(30) });
  const later = Date.now() + 31 * DAY_MS;
  server.setClock(later);
  const { head } = await server.snapshot();
  const { created, at } = await swipe(server.owner, anna.profile, await person());
  const times = [created, at, ...(await eventsAfter(server.owner, head)).map((event) => event.at)];
  expect(times.map((time) => Math.floor((Date.parse(time) - later + 1000) / HOUR_MS))).toEqual(
    times.map(() => 0),
  );
  await server.admin.crons.run('advanceHolds');
  await eventually(async () => expect((await anna.read()).status).toBe('active'));
});
