import { addPeople, ingest, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const PEOPLE = [
  { name: 'Élodie Müller', email: 'elodie.m@example.com', phone: '+49 (171) 234-56.78', ref: 'A-1042' },
  { name: 'Jørgen Weiß', phone: '0151/998877', birthDate: '1980-02-03' },
  { name: 'Łucja Li', custom: { Diet: 'vegan' }, tags: ['vip'] },
  { name: 'Lisa Lindgren', custom: { Diet: 'vegan', Passport: 'X1' }, tags: ['vip', 'new'] },
  { name: '王小明' },
  { name: 'Ελένη Παπαδοπούλου' },
  { name: 'Пётр Иванов' },
  { name: 'مُحَمَّد علي' },
  { name: 'प्रिया शर्मा' },
  { name: "Seán O'Brien" },
  { name: '김민준' },
  { name: 'Anne-Marie Schneider', phone: '+44 20 7946 0958 ext. 214' },
  { name: 'أحمد مصطفى', phone: '(212) 555-0147x9' },
];

let server: TestServer;
let viewer: TestServer['owner'];
let ids: string[];
beforeAll(async () => {
  server = await startServer();
  [ids, viewer] = await Promise.all([addPeople(server.owner, PEOPLE), server.addUser('viewer')]);
});
afterAll(() => server.stop());

const post = (route: string, body: object, client = server.owner) =>
  client.send(`/api/matchdeck/${route}`, { method: 'POST', body });
const found = async (text: string) =>
  (await post('search', { text })).items.map(({ name }: { name: string }) => name);
const records = (collection: string) => server.owner.collection(collection);

describe('search', () => {
  test.each([
    [
      0,
      [
        'elodie',
        'MÜLLER',
        'muller elodie',
        'Mueller',
        'Müller,Élodie',
        'ELODIE.M@example',
        'a-1042',
        'mul 5678',
      ],
    ],
    [0, ['345678', '34 56 78', '0171 2345678', '0049 171 2345678']],
    [1, ['jorgen', 'weiss', 'WEIẞ', 'Jørgen', '+49 151 998877']],
    [2, ['lucja', 'ŁUCJA li']],
    [4, ['王', '小明', '王小明']],
    [5, ['ελενη', 'ΠΑΠΑΔΟΠΟΥΛΟΥ']],
    [6, ['петр', 'ИВАНОВ']],
    [7, ['محمد']],
    [8, ['शर्मा']],
    [9, ['obrien', 'o’brien sean']],
    [10, ['민준']],
    [
      11,
      ['annemarie', 'anne marie', 'marie', '020 7946 0958', '7946 0958 x214', '+44 20 7946 0958 ext. 214'],
    ],
    [11, ['schnieder', 'shneider', 'schneiider', 'schnaider', 'anne schnaider', 'ane schneider']],
    [12, ['احمد', 'أحمد', 'احمد مصطفي', 'احمر', '555 0147']],
    [6, ['иваноф']],
  ])('finds person %i by %j', async (index, texts) => {
    for (const text of texts) expect([text, await found(text)]).toEqual([text, [PEOPLE[index]!.name]]);
  });

  test('puts a whole name before one that only begins so', async () => {
    expect(await found('li')).toEqual(['Łucja Li', 'Lisa Lindgren']);
  });

  test('allows one wrong letter only when nothing else fits, says so, and a list does the same', async () => {
    expect(await post('search', { text: 'lisa' })).not.toHaveProperty('near');
    expect(await post('search', { text: 'liza' })).toMatchObject({ near: true, items: [{ id: ids[3] }] });
    expect([await found('lyza'), await found('liza lindgran')]).toEqual([[], []]);
    const where = [{ field: 'id', op: 'finds', value: 'liza' }];
    expect((await post('list', { collection: 'profiles', where })).items).toMatchObject([{ id: ids[3] }]);
  });

  test('indexes anew, at a start and without an event, what an upgrade has listed', async () => {
    for (const query of [
      `UPDATE profiles SET searchWords = '["anne-marie", "", "60958214"]' WHERE id = '${ids[11]}'`,
      `INSERT INTO _search_outdated VALUES ('profiles', '${ids[11]}')`,
    ])
      await server.admin.send('/api/sql', { method: 'POST', body: { query } });
    expect(await found('7946 0958')).toEqual([]);
    const { head } = await server.snapshot();
    await server.kill();
    await server.restart();
    expect([await found('7946 0958'), (await server.snapshot()).head]).toEqual([[PEOPLE[11]!.name], head]);
  });

  test('takes the text as text', async () => {
    for (const text of [
      '',
      '"',
      '*',
      '%',
      '()',
      '§',
      'lisa OR elodie',
      'name:lisa',
      'NEAR(a b)',
      '{:limit}',
      '😀',
      '\ud800',
    ])
      expect([text, await found(text)]).toEqual([text, []]);
    for (const text of ['"lisa', 'lisa*', 'lisa - ', 'lisa\0', '^lisa'])
      expect(await found(text)).toEqual(['Lisa Lindgren']);
  });

  test('refuses what is no search, and those who may not read', async () => {
    for (const body of [{}, { text: 5 }, { text: 'a'.repeat(201) }, { text: 'a', limit: 101 }])
      expect((await refusal(post('search', body))).status).toBe(400);
    expect((await refusal(post('search', { text: 'li' }, server.guest))).status).toBe(401);
    expect((await refusal(post('search', { text: 'li' }, await server.addDisplay()))).status).toBe(403);
  });

  test('follows notes, renames and removals, and gives the last note and the customer', async () => {
    const { id: profile } = await records('profiles').create({ name: 'Nora Sample' });
    const customer = await records('customers').create({ profile });
    const first = await records('notes').create({ profile, text: 'Plays the Cello in Gießen' });
    await records('notes').create({ profile, text: 'Call on Friday' });
    const { items } = await post('search', { text: 'nora cello giessen' });
    expect(items).toMatchObject([
      { id: profile, lastNote: { text: 'Call on Friday' }, customer: { id: customer.id } },
    ]);
    expect(JSON.stringify([items, first])).not.toContain('searchWords');

    await records('notes').delete(first.id);
    await records('profiles').update(profile, { name: 'Vera Sample' });
    expect([await found('cello'), await found('nora'), await found('vera friday')]).toEqual([
      [],
      [],
      ['Vera Sample'],
    ]);
    await ingest(server.owner, { profiles: [{ id: profile, name: 'Zora Sample' }] });
    expect([await found('vera'), await found('zora friday')]).toEqual([[], ['Zora Sample']]);
    await records('profiles').delete(profile);
    expect([await found('zora'), await found('friday')]).toEqual([[], []]);
  });
});

test('a lookalike shares an email, a phone number, or a name that no birth date contradicts', async () => {
  const shares = async (typed: object) =>
    (await post('lookalikes', typed)).items.map((item: { shares: string[] }) => item.shares);
  expect(await shares({ email: 'Elodie.M@example.com', phone: '01712345678' })).toEqual([['email', 'phone']]);
  expect(await shares({ name: 'weiss jorgen', birthDate: '1980-02-03' })).toEqual([['name', 'birthDate']]);
  expect(await shares({ name: '王小明' })).toEqual([['name']]);
  expect(await shares({ name: 'Jørgen Weiß', birthDate: '1991-02-03' })).toEqual([]);
  expect(await shares({ name: 'Jørgen Weiß', id: ids[1] })).toEqual([]);
  expect(await shares({ name: 'Lisa' })).toEqual([]);
});

test('the vocabulary follows a bulk change, and keeps one person’s answer to itself', async () => {
  const vocabulary = () => server.owner.send('/api/matchdeck/vocabulary', {});
  expect(await vocabulary()).toMatchObject({
    fields: { tags: ['vip', 'new'] },
    custom: { Diet: ['vegan'], Passport: [] },
  });
  await post('bulk', { collection: 'profiles', ids: ids.slice(2, 5), addTag: 'gala' });
  await post('bulk', { collection: 'profiles', ids, removeTag: 'vip' });
  expect((await vocabulary()).fields.tags).toEqual(['gala', 'new']);
  expect((await records('profiles').getOne(ids[3]!)).tags).toEqual(['new', 'gala']);
  expect(await found('gala')).toHaveLength(3);
});

test('a bulk change keeps to the rules of a single one', async () => {
  const maria = await server.addUser('matchmaker');
  const [a, b] = (await addPeople(server.owner, 2)) as [string, string];
  const both = { collection: 'profiles', ids: [a, b] };
  for (const change of [{ set: { status: 'gone' } }, { set: { name: 'X' } }, { addTag: 7 }, {}])
    expect((await refusal(post('bulk', { ...both, ...change }))).status).toBe(400);
  expect((await refusal(post('bulk', { ...both, delete: true }, maria))).status).toBe(403);

  await Promise.all([swipe(maria, a, b), swipe(maria, b, a)]);
  const note = await records('notes').create({ profile: a, text: 'The owner’s' });
  expect((await refusal(maria.collection('notes').delete(note.id))).status).toBe(403);
  expect(await post('belongings', both)).toEqual({
    customers: 0,
    suggestions: 0,
    swipes: 2,
    matches: 1,
    notes: 1,
    photos: 0,
  });
  expect(await post('bulk', { ...both, delete: true })).toEqual({ rows: 2 });
  expect((await server.snapshot()).totals).toMatchObject({ swipes: 0, matches: 0 });
  expect((await server.run('verify')).code).toBe(0);
});

test('a bulk change that is sent twice is applied once', async () => {
  const body = { collection: 'profiles', ids: ids.slice(0, 2), set: { status: 'paused' } };
  const send = () =>
    server.owner.send('/api/matchdeck/bulk', {
      method: 'POST',
      headers: { 'Idempotency-Key': 'once' },
      body,
    });
  expect(await send()).toEqual({ rows: 2 });
  await records('profiles').update(ids[0]!, { status: 'active' });
  await send();
  const after = await Promise.all(body.ids.map((id) => records('profiles').getOne(id)));
  expect(after.map(({ status }) => status)).toEqual(['active', 'paused']);
});

test('a viewer searches, but every write of theirs is refused', async () => {
  expect((await post('search', { text: 'lisa' }, viewer)).items).toHaveLength(1);
  const { head } = await server.snapshot();
  await refusal(post('bulk', { collection: 'profiles', ids, set: { status: 'paused' } }, viewer));
  await refusal(viewer.collection('profiles').update(ids[0]!, { city: 'Bonn' }));
  await refusal(viewer.collection('notes').create({ profile: ids[0], text: 'Hello' }));
  await refusal(viewer.collection('savedViews').create({ list: 'profiles', name: 'Mine' }));
  await refusal(viewer.collection('customFields').create({ name: 'Pets' }));
  await refusal(swipe(viewer, ids[0]!, ids[1]!));
  expect((await server.snapshot()).head).toBe(head);
});

test('a photo loses the name that it was uploaded under', async () => {
  const PIXEL =
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
  const photo = () => new File([Buffer.from(PIXEL, 'base64')], 'Lisa Lindgren.png');
  const { id } = await records('profiles').create({ name: 'Sample', photos: [photo()] });
  const saved = await records('profiles').update(id, { 'photos+': [photo()] });
  expect(saved.photos).toEqual(Array(2).fill(expect.stringMatching(/^photo_[a-z0-9]{16}\.png$/)));
  const token = await server.owner.files.getToken();
  expect((await fetch(server.owner.files.getURL(saved, saved.photos[1], { token }))).status).toBe(200);
});
