import { definitionOf } from '@/domain/collections';
import { toInstant } from '@/domain/time';
import { PRIVACY_API } from '@/protocol/privacy';
import { act, addCustomer, addMatch, addPackage } from '../support/desk';
import { importAs } from '../support/importing';
import { addPeople, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { markedPhoto } from '../support/traces';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const merge = (survivor: string, twin: string, take: string[] = []) =>
  server.owner.send(PRIVACY_API.merge.path, { method: 'POST', body: { survivor, twin, take } });
const all = (name: string, filter: string) => server.owner.collection(name).getFullList({ filter });
const add = (name: string, values: object) => server.owner.collection(name).create(values);
const profile = (id: string) => server.owner.collection('profiles').getOne(id);
const matchesOf = (id: string) => all('matches', `profileA = "${id}" || profileB = "${id}"`);
const daysAgo = (days: number) => toInstant(Date.now() - days * 86_400_000);
const consent = (given: boolean, days: number) => [
  { purpose: 'matchmaking', given, at: daysAgo(days), source: 'Sample' },
];

test('every relation to profiles is declared among its collection’s people', async () => {
  const schema = await server.admin.collections.getFullList();
  const profiles = schema.find(({ name }) => name === 'profiles')!.id;
  for (const { name, fields } of schema) {
    const relations = fields.filter((field) => field.collectionId === profiles).map((field) => field.name);
    expect([name, definitionOf(name)?.people ?? []]).toEqual([name, expect.arrayContaining(relations)]);
  }
});

test('twins who each have a note, a swipe, a match and a photo become one who has them all', async () => {
  const { owner } = server;
  const [anna, twin, ben, carl] = await addPeople(owner, [
    { name: 'Anna Keller', city: 'Bonn', tags: ['vip'], consent: consent(true, 1), custom: { Pet: 'cat' } },
    { name: 'Anna Keler', ref: 'A-1', city: 'Köln', tags: ['VIP', 'golf'], consent: consent(false, 5) },
    'Ben',
    'Carl',
  ]);
  const [dora] = await addPeople(owner, [{ name: 'Dora', neverIntroduce: [twin] }]);
  for (const [person, partner, text] of [
    [anna, ben, 'Plays cello'],
    [twin, carl, 'Breeds alpacas'],
  ]) {
    await add('notes', { profile: person, text });
    await addMatch(owner, person, partner);
    await owner.collection('profiles').update(person, { photos: markedPhoto(text) });
  }
  await addMatch(owner, anna, twin);

  await merge(anna, twin, ['city']);

  const merged = await profile(anna);
  expect(merged).toMatchObject({
    name: 'Anna Keller',
    ref: 'A-1',
    city: 'Köln',
    tags: ['vip', 'golf'],
    custom: { Pet: 'cat' },
  });
  expect(merged.consent.map(({ given }: { given: boolean }) => given)).toEqual([true, false, false]);
  expect((await refusal(profile(twin))).status).toBe(404);
  expect(await all('notes', `profile = "${anna}"`)).toHaveLength(2);
  expect((await all('swipes', `swiper = "${anna}"`)).map(({ target }) => target).sort()).toEqual(
    [ben, carl].sort(),
  );
  expect((await matchesOf(anna)).map(({ profileA, profileB }) => [profileA, profileB]).sort()).toEqual(
    [[anna, ben].sort(), [anna, carl].sort()].sort(),
  );
  expect((await profile(dora)).neverIntroduce).toEqual([anna]);
  const photo = await fetch(
    owner.files.getURL(merged, merged.photos[1], { token: await owner.files.getToken() }),
  );
  expect(await photo.text()).toContain('Breeds alpacas');
  const { items } = await owner.send('/api/matchdeck/search', {
    method: 'POST',
    body: { text: 'alpacas köln' },
  });
  expect(items).toMatchObject([{ id: anna }]);
  const history = await owner.send('/api/matchdeck/history', {
    query: { person: anna, types: 'profile.created' },
  });
  expect(history.events).toMatchObject([{ data: { name: 'Anna Keler' } }, { data: { name: 'Anna Keller' } }]);
  expect(history.people).toContainEqual(expect.objectContaining({ id: twin, name: 'Anna Keller' }));
});

test('the later answer holds, and matches follow the answers', async () => {
  const { owner } = server;
  const [one, twin, admirer, jilted] = await addPeople(owner, 4);
  await swipe(owner, twin, admirer);
  await swipe(owner, admirer, one);
  await swipe(owner, twin, jilted, 'like', { at: daysAgo(3) });
  await swipe(owner, jilted, twin, 'like', { at: daysAgo(3) });
  await swipe(owner, one, jilted, 'pass');
  await merge(one, twin);
  const [profileA, profileB] = [one, admirer].sort();
  expect(await matchesOf(one)).toMatchObject([{ profileA, profileB, stage: 'matched' }]);
  expect(await all('swipes', `target = "${jilted}"`)).toMatchObject([{ swiper: one, decision: 'pass' }]);
});

test('two contracts add up, the further match stays with its feedback, and edits made meanwhile stand', async () => {
  const { owner } = server;
  const sale = { package: (await addPackage(owner, { creditRule: 'contacts released' })).id };
  const [kept, twin] = [await addCustomer(owner, 'Ida', sale), await addCustomer(owner, 'Ida', sale)];
  const [ben] = await addPeople(owner, 1);
  await (await addMatch(owner, kept.profile, ben)).update({ stage: 'introduced' });
  const further = await addMatch(owner, twin.profile, ben);
  await further.update({ stage: 'introduced' });
  await add('feedback', { match: further.id, profile: twin.profile, verdict: 'keen', comment: 'Lovely' });
  await add('tasks', { customer: twin.id, title: 'Call' });

  await Promise.all([
    owner.collection('profiles').update(kept.profile, { phone: '030 555 0101' }),
    merge(kept.profile, twin.profile),
    owner.collection('profiles').update(kept.profile, { city: 'Ulm' }),
    act(owner, 'assign', { customers: [kept.id], matchmaker: owner.authStore.record!.id }),
  ]);

  expect(await profile(kept.profile)).toMatchObject({ phone: '030 555 0101', city: 'Ulm' });
  expect(await kept.read()).toMatchObject({
    granted: 12,
    used: 2,
    owed: 10,
    matchmaker: owner.authStore.record!.id,
  });
  expect(await all('ledger', `customer = "${kept.id}"`)).toHaveLength(4);
  expect(await all('tasks', `customer = "${kept.id}"`)).toMatchObject([{ profile: kept.profile }]);
  const [match, ...others] = await matchesOf(kept.profile);
  expect([match.stage, match[kept.profile < ben ? 'verdictA' : 'verdictB'], others]).toEqual([
    'met',
    'keen',
    [],
  ]);
  expect(await all('feedback', `match = "${match.id}"`)).toMatchObject([
    { profile: kept.profile, comment: 'Lovely' },
  ]);
});

test('rows of a collection that an admin added follow', async () => {
  const { id: collectionId } = await server.admin.collections.getOne('profiles');
  const fields = [{ type: 'relation', name: 'guest', collectionId, required: true }];
  await server.admin.collections.create({ name: 'dinners', fields });
  const [one, twin] = await addPeople(server.owner, 2);
  await server.admin.collection('dinners').create({ guest: twin });
  await merge(one, twin);
  expect(await server.admin.collection('dinners').getFullList()).toMatchObject([{ guest: one }]);
});

test('likely duplicates are listed until they are merged or kept apart', async () => {
  const [a, b, c, d] = await addPeople(server.owner, [
    { name: 'Élodie Müller', birthDate: '1985-04-02', email: 'elodie@example.com' },
    { name: 'Muller, Elodie', birthDate: '1985-04-02', email: 'elodie@example.com' },
    { name: 'Kim "K" Lee', birthDate: '1980-01-01', phone: '+49 171 2345678' },
    { name: 'Sam Lee', phone: '0171/234 56 78' },
    { name: 'Élodie Müller', birthDate: '1971-04-02' },
  ]);
  const { pairs } = await server.owner.send(PRIVACY_API.duplicates.path, {});
  expect(pairs).toEqual([
    { a, b, shares: ['email', 'name'] },
    { a: c, b: d, shares: ['phone'] },
  ]);
  await merge(a, b);
  await server.owner.send(PRIVACY_API.distinguish.path, { method: 'POST', body: { a: d, b: c } });
  expect(await server.owner.send(PRIVACY_API.duplicates.path, {})).toEqual({ pairs: [], total: 0 });
});

test('the file that brought twins in finds their survivor, and undoes no choice', async () => {
  const header = 'ref,name,email,phone,city,tags,Pet';
  const rows = [
    'm1,Mia Roth,mia@example.com,,Bonn,vip,cat',
    'm2,Mia Rot,mia.rot@example.com,+4915100000042,Ulm,golf,dog',
    ',Miriam Roth,,,Kiel,,',
  ];
  await importAs(server.owner, 'profiles', [header, ...rows].join('\n'));
  const [mia, twin, third] = await server.owner
    .collection('profiles')
    .getFullList({ filter: 'name ~ "Mi% Rot%"', sort: '@rowid' });
  await merge(twin.id, third.id);
  await merge(mia.id, twin.id, ['email', 'city']);
  const merged = await profile(mia.id);
  for (const some of [rows, ...rows.map((row) => [row]), [',,mia@example.com,,,,']])
    expect(await importAs(server.owner, 'profiles', [header, ...some].join('\n'))).toMatchObject({
      created: 0,
      updated: 0,
    });

  await importAs(server.owner, 'profiles', 'ref,name,occupation\nm2,Mia Rot,Pilot');
  expect(await profile(mia.id)).toEqual({ ...merged, occupation: 'Pilot' });
  const [admired] = await addPeople(server.owner, 1);
  await importAs(server.owner, 'swipes', `from_ref,to_ref,decision\nm2,${admired},like`);
  expect(await all('swipes', `target = "${admired}"`)).toMatchObject([{ swiper: mia.id }]);
});

test('an integration that still holds a twin’s ref or id reaches the survivor', async () => {
  const ingest = (body: object) => server.owner.send('/api/matchdeck/ingest', { method: 'POST', body });
  const rows = [
    { ref: 'i1', name: 'Ida Falk', tags: ['vip'] },
    { ref: 'i2', name: 'Ida Falck', tags: ['golf'] },
    { ref: 'i3', name: 'I. Falk' },
    { name: 'Ida F.' },
    { ref: 'i4', name: 'Jon' },
  ];
  const [ida, twin, third, keyless, jon] = (await ingest({ profiles: rows })).profiles.ids;
  await merge(twin, third);
  await merge(ida, twin, ['ref']);
  await merge(ida, keyless);
  const merged = await profile(ida);
  for (const row of [rows[0], rows[2], rows[3], { id: twin, name: 'Ida Falck' }])
    expect((await ingest({ profiles: [row] })).profiles).toMatchObject({ unchanged: 1, ids: [ida] });
  await ingest({ profiles: [{ ...rows[2], occupation: 'Pilot' }] });
  expect(await profile(ida)).toEqual({ ...merged, occupation: 'Pilot' });

  const like = (swiper: string, target: string) => ({ swiper, target, decision: 'like' });
  const { swipes } = await ingest({ swipes: [like(twin, jon), like(jon, third), like(twin, ida)] });
  expect(swipes).toEqual({ created: 2, updated: 0, unchanged: 1 });
  expect(await matchesOf(ida)).toHaveLength(1);
  expect((await refusal(ingest({ swipes: [like(twin, 'nobody000000000')] }))).status).toBe(400);
});

test('a merge that cannot be made changes nothing, and the log replays after all the others', async () => {
  const [one] = await addPeople(server.owner, 1);
  const { head } = await server.snapshot();
  for (const twin of [one, 'nobody000000000', '']) expect((await refusal(merge(one, twin))).status).toBe(400);
  expect((await server.snapshot()).head).toBe(head);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
