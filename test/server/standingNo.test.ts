import type PocketBase from 'pocketbase';
import { consentTo } from '@/domain/consent';
import type { Profile } from '@/domain/profile';
import { HOUR_MS, toInstant } from '@/domain/time';
import { addMatch } from '../support/desk';
import { consent } from '../support/ranking';
import { addPeople, ingest, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let app: PocketBase;

beforeAll(async () => {
  server = await startServer();
  app = await server.addUser('integration');
});
afterAll(() => server.stop());

const read = (id: string) => server.owner.collection('profiles').getOne<Profile>(id);
const edit = (id: string, values: object) => server.owner.collection('profiles').update<Profile>(id, values);
const decision = (given: boolean, hoursAhead = 0, purpose = 'matchmaking') =>
  consent(given, [purpose], toInstant(Date.now() + hoursAhead * HOUR_MS));

test('a repeated row undoes no withdrawal, suspension, block or card, and staff can', async () => {
  const row = { ref: 'repeat', cardName: 'Ann K', consent: consent(), status: 'active', neverIntroduce: [] };
  const [anna, ex] = await addPeople(app, [row, 'Ex']);
  const stored = await edit(anna, {
    consent: decision(false),
    status: 'suspended',
    neverIntroduce: [ex],
    cardName: 'Ann',
  });
  expect(stored.consent).toHaveLength(3);
  const reply = await ingest(app, {
    profiles: [row, { ...row, consent: decision(true), summary: 'Call me' }],
  });
  expect(Object.keys(reply.skipped)).toEqual(
    ['0.status', '1.status', '1.consent', '1.summary'].map((key) => `profiles.${key}`),
  );
  expect(await read(anna)).toEqual(stored);
  expect((await edit(anna, { consent: [] })).consent).toEqual(stored.consent);
  expect(consentTo(await edit(anna, { consent: decision(true) }), 'matchmaking')).toBe(true);
});

test('consent that is stamped ahead does not outrank a withdrawal, however often it comes', async () => {
  const row = { ref: 'ahead', consent: decision(true, 2) };
  const [id] = await addPeople(app, [row]);
  await edit(id, { consent: decision(false) });
  expect((await ingest(app, { profiles: [row] })).profiles.unchanged).toBe(1);
  const after = await edit(id, { consent: row.consent });
  expect([consentTo(after, 'matchmaking'), after.consent.length]).toEqual([false, 2]);

  const both = { ref: 'both', consent: [...decision(false), ...decision(true, 2)] };
  expect(consentTo(await server.owner.collection('profiles').create<Profile>(both), 'matchmaking')).toBe(
    false,
  );
});

test('an integration changes nobody else’s people or answers, and learns nothing from a guess', async () => {
  const [theirs, other] = await addPeople(server.owner, [{ ref: 'theirs', city: 'Bonn' }, 'Other']);
  const pass = await swipe(server.owner, theirs, other, 'pass');
  const before = await read(theirs);
  const guess = (values: object, answer: string) =>
    ingest(app, {
      profiles: [{ id: theirs, ...values }, { ref: 'theirs' }],
      swipes: [{ swiper: theirs, target: other, decision: answer }],
    });
  const right = await guess({ city: 'Bonn', ref: 'theirs' }, 'pass');
  expect(right).toEqual(await guess({ city: 'Kiel', ref: 'repeat' }, 'like'));
  expect([right.profiles.ids, right.head]).toEqual([[theirs, ''], undefined]);
  expect(await read(theirs)).toEqual(before);
  expect(await server.owner.collection('swipes').getOne(pass.id)).toEqual(pass);
});

test('the records API tells an integration nothing through a filter, a sort or an expansion', async () => {
  const [mine] = await addPeople(app, 1);
  const [theirs] = await addPeople(server.owner, ['Secret Sample']);
  const sent = await app
    .collection('swipes')
    .create(
      { swiper: mine, target: theirs, decision: 'like' },
      { expand: 'target,enteredBy.swipes_via_enteredBy' },
    );
  expect(JSON.stringify(sent)).not.toContain('Secret');
  const guess = (name: string) =>
    app
      .collection('users')
      .getFullList({ filter: `swipes_via_enteredBy.target.name ?= "${name}"` })
      .catch(({ status }) => status);
  expect(await guess('Secret Sample')).toEqual(await guess('Wrong Sample'));
});

test('an integration cannot create again someone who was merged away', async () => {
  const [twin] = await addPeople(app, [{ ref: 'twin' }]);
  const [survivor] = await addPeople(server.owner, [{ ref: 'survivor', consent: decision(false) }]);
  await server.owner.send('/api/matchdeck/merge', { method: 'POST', body: { survivor, twin } });
  for (const row of [{ ref: 'twin' }, { id: twin, name: 'Sample' }])
    expect((await refusal(app.collection('profiles').create(row))).message).toMatch(/stored already/);
});

test('ingest skips an erased person and their swipes, says so, and stores the rest', async () => {
  const row = { ref: 'gone', email: 'gone@example.com' };
  const [gone, stays] = await addPeople(app, [row, 'Stays']);
  await server.owner.send(`/api/matchdeck/profiles/${gone}/erase`, { method: 'POST' });
  const id = 'newid0000000001';
  const reply = await ingest(app, {
    profiles: [row, { id, email: row.email }, { ref: 'newcomer' }],
    swipes: [gone, id].map((swiper) => ({ swiper, target: stays, decision: 'like' })),
  });
  expect(reply.profiles).toMatchObject({ created: 1, unchanged: 2, ids: [gone, id, expect.any(String)] });
  expect(Object.keys(reply.skipped)).toEqual(['profiles.0', 'profiles.1', 'swipes.0', 'swipes.1']);
  expect((await refusal(app.collection('profiles').create(row))).message).toMatch(/was erased/);
});

test.each(['matchmaking', 'sharing'])(
  'no contacts are released after consent to %s is withdrawn',
  async (purpose) => {
    const [a, b] = await addPeople(server.owner, 2);
    const match = await addMatch(server.owner, a, b);
    await edit(b, { consent: decision(false, 0, purpose) });
    const { response } = await refusal(match.update({ stage: 'introduced' }));
    expect(response.data.stage.message).toContain(`withdrawn consent to ${purpose}`);
  },
);

test('no date is booked after a like was taken back', async () => {
  const [a, b] = await addPeople(server.owner, 2);
  const match = await addMatch(server.owner, a, b);
  await match.update({ stage: 'introduced' });
  await ingest(server.owner, { swipes: [{ swiper: a, target: b, decision: 'pass' }] });
  const { response } = await refusal(match.update({ dateAt: toInstant(Date.now() + HOUR_MS) }));
  expect(response.data.stage.message).toContain('taken back');
});

test('a city brings its own coordinates or none, and sorts by its letters', async () => {
  const cities = ['Zürich', '', 'aachen', 'Überlingen', 'Paris, France', 'Nowhere Much'];
  const ids = await addPeople(
    server.owner,
    cities.map((city, n) => ({ ref: `city${n}`, city })),
  );
  const sorted = await server.owner
    .collection('profiles')
    .getFullList({ filter: 'ref ~ "city"', sort: 'sortCity' });
  expect(sorted.map(({ city, location }) => [city, Math.round(location.lat)])).toEqual([
    ['aachen', 51],
    ['Nowhere Much', 0],
    ['Paris, France', 49],
    ['Überlingen', 48],
    ['Zürich', 47],
    ['', 0],
  ]);
  expect((await edit(ids[0], { city: 'München' })).location.lat).toBeCloseTo(48.14);
  expect((await edit(ids[0], { city: 'Nowhere Much' })).location).toEqual({ lat: 0, lon: 0 });
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
