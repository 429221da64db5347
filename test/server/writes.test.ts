import { newId } from '@/domain/ids';
import { addDays } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { addPeople, ingest, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

let server: TestServer;
let anna: string, ben: string;
beforeAll(async () => {
  server = await startServer();
  [anna, ben] = await addPeople(server.owner, ['Anna', 'Ben']);
});
afterAll(() => server.stop());

const head = async () => (await server.snapshot()).head;
const profiles = () => server.owner.collection('profiles');

const today = dateIn(Date.now(), TIME_ZONE);
const yearsAgo = (years: number) =>
  `${Number(today.slice(0, 4)) - years}${today.slice(4).replace('02-29', '02-28')}`;

describe('invalid input is refused with the field and the reason, and writes nothing', () => {
  const like = (more: object) => ({ swiper: anna, target: ben, decision: 'like', ...more });
  const cases: [string, string, () => object, RegExp][] = [
    ['swipes', 'target', () => like({ target: anna }), /themself/],
    ['swipes', 'target', () => like({ target: newId() }), /no such person/],
    ['swipes', 'swiper', () => like({ swiper: undefined }), /needs the person/],
    ['swipes', 'decision', () => like({ decision: 'maybe' }), /like or pass/],
    ['swipes', 'at', () => like({ at: '2025-02-30T10:00:00Z' }), /exist/],
    ['swipes', 'at', () => like({ at: 'last week' }), /exist/],
    ['swipes', 'at', () => like({ at: '2999-01-01T00:00:00Z' }), /future/],
    ['profiles', 'birthDate', () => ({ name: 'A', birthDate: addDays(yearsAgo(18), 2) }), /under 18/],
    ['profiles', 'birthYear', () => ({ name: 'A', birthYear: Number(yearsAgo(17).slice(0, 4)) }), /under 18/],
    ['profiles', 'birthDate', () => ({ name: 'A', birthDate: '1990-02-30' }), /date that exists/],
    ['profiles', 'birthDate', () => ({ name: 'A', birthDate: '1990-02-03T00:00:00Z' }), /YYYY-MM-DD/],
    ['profiles', 'heightCm', () => ({ name: 'A', heightCm: 'tall' }), /height from 50/],
    ['profiles', 'email', () => ({ email: 'anna at example' }), /email address/],
    ['profiles', 'gender', () => ({ name: 'A', gender: 'f' }), /woman, man or nonbinary/],
    ['profiles', 'preferences', () => ({ name: 'A', preferences: [{ criterion: 'luck' }] }), /criterion/],
    ['profiles', 'name', () => ({ name: '  ', city: 'Ulm' }), /needs a name/],
  ];

  test.each(cases)('%s.%s (case %#)', async (collection, field, row, reason) => {
    const before = await head();
    const single = await refusal(server.owner.collection(collection).create(row()));
    const byAdmin = await refusal(server.admin.collection(collection).create(row()));
    const inBulk = await refusal(
      ingest(server.owner, { profiles: [{ name: 'Fine' }], [collection]: [row()] }),
    );
    expect([single.status, byAdmin.status, inBulk.status]).toEqual([400, 400, 400]);
    expect(single.response.data[field].message).toMatch(reason);
    expect(inBulk.response.data[`${collection}.0.${field}`].message).toMatch(reason);
    expect(await head()).toBe(before);
  });

  test('in a multipart form too', async () => {
    const form = new FormData();
    form.set('name', 'A');
    form.set('heightCm', 'tall');
    expect((await refusal(profiles().create(form))).response.data).toHaveProperty('heightCm');
  });

  test('and a swipe cannot be handed to someone else', async () => {
    const [carl] = await addPeople(server.owner, ['Carl']);
    const { id } = await swipe(server.owner, anna, carl);
    const error = await refusal(server.owner.collection('swipes').update(id, { target: ben }));
    expect(error.response.data.target.message).toBe('Cannot be changed.');
  });
});

test('someone who turns 18 today is stored, with the date exactly as given', async () => {
  const birthDate = yearsAgo(18);
  expect(await profiles().create({ phone: '+12025550143', birthDate })).toMatchObject({
    birthDate,
    smoking: '',
  });
});

describe('edits by two people', () => {
  const edit = (id: string, field: string, from: unknown, to: unknown) =>
    profiles().update(id, { [field]: to, _expected: { [field]: from } });

  test('to different fields are all kept, also when they race', async () => {
    const ids = await addPeople(server.owner, 20);
    await Promise.all(
      ids.flatMap((id) => [edit(id, 'phone', '', '123456'), profiles().update(id, { city: 'Ulm' })]),
    );
    for (const id of ids) expect(await profiles().getOne(id)).toMatchObject({ phone: '123456', city: 'Ulm' });
  });

  test('to the same field give the second the value that won', async () => {
    const [id] = await addPeople(server.owner, 1);
    await edit(id, 'interests', [], ['cello']);
    const conflict = await refusal(edit(id, 'interests', [], ['chess']));
    expect(conflict.status).toBe(409);
    expect(conflict.response.data.interests).toMatchObject({
      code: 'edit_conflict',
      params: { current: ['cello'] },
    });
    await expect(edit(id, 'interests', [], ['cello'])).resolves.toMatchObject({ interests: ['cello'] });
  });

  test('that delete the same record log it once', async () => {
    const ids = await addPeople(server.owner, 20);
    const before = await head();
    await Promise.allSettled([...ids, ...ids].sort().map((id) => profiles().delete(id)));
    expect(await head()).toBe(before + 20);
  });
});

test('a write sent again with its id is not applied again, even after its row has changed or gone', async () => {
  const id = newId();
  const once = (key: string) => ({ headers: { 'Idempotency-Key': key + id } });
  await profiles().create({ id, name: 'Dora' }, once('create'));
  await profiles().update(id, { city: 'Ulm' }, once('move'));
  await profiles().update(id, { city: 'Kiel' });
  await profiles().update(id, { city: 'Ulm' }, once('move'));
  expect((await profiles().getOne(id)).city).toBe('Kiel');
  await profiles().delete(id);
  const before = await head();
  await expect(profiles().create({ id, name: 'Dora' }, once('create'))).resolves.toEqual({ id });
  expect(await head()).toBe(before);
});

test('so is a swipe, also when its repeats race', async () => {
  const [from, to] = await addPeople(server.owner, 2);
  const swipes = server.owner.collection('swipes');
  const send = () =>
    swipes.create({ swiper: from, target: to, decision: 'like' }, { headers: { 'Idempotency-Key': from } });
  const ids = (await Promise.all([send(), send(), send()])).map(({ id }) => id);
  expect(new Set(ids).size).toBe(1);
  await swipes.delete(ids[0]);
  const before = await head();
  await expect(send()).resolves.toEqual({ id: ids[0] });
  expect(await head()).toBe(before);
});

describe('ingest', () => {
  test('is safe to send twice', async () => {
    const [a, b] = [newId(), newId()];
    const body = {
      profiles: [
        { id: a, name: 'A' },
        { id: b, ref: 'b-1' },
        { ref: 'c-1', custom: { pet: 'cat' } },
        { name: 'Só nome' },
      ],
      swipes: [
        { swiper: a, target: b, decision: 'pass' },
        { swiper: a, target: b, decision: 'like' },
        { swiper: b, target: a, decision: 'like', at: '2025-01-01T00:00:00Z' },
      ],
    };
    const first = await ingest(server.owner, body);
    expect(first).toMatchObject({
      profiles: { created: 4 },
      swipes: { created: 2, updated: 0, unchanged: 1 },
    });
    expect(await ingest(server.owner, body)).toEqual({
      head: first.head,
      skipped: {},
      profiles: { created: 0, updated: 0, unchanged: 4, ids: first.profiles.ids },
      swipes: { created: 0, updated: 0, unchanged: 3 },
    });
  });

  test('updates by ref, keeping what was left out', async () => {
    const first = await ingest(server.owner, {
      profiles: [{ ref: 'e-1', name: 'Élodie', custom: { a: '1' } }],
    });
    const second = await ingest(server.owner, {
      profiles: [{ ref: 'e-1', birthDate: '1985-04-03', custom: { b: 2 } }],
    });
    expect(second.profiles).toMatchObject({ updated: 1, ids: first.profiles.ids });
    expect(await profiles().getOne(first.profiles.ids[0])).toMatchObject({
      ...{ name: 'Élodie', sortName: 'elodie', birthYear: 1985, custom: { a: '1', b: '2' } },
    });
  });

  test('keeps the later of two answers, whichever arrives first', async () => {
    const [swiper, target] = await addPeople(server.owner, 2);
    const answer = async (decision: string, at: string) =>
      (await ingest(server.owner, { swipes: [{ swiper, target, decision, at }] })).swipes;
    await answer('like', '2025-02-01');
    expect(await answer('pass', '2025-01-01')).toMatchObject({ unchanged: 1 });
    expect(await answer('pass', '2025-03-01')).toMatchObject({ updated: 1 });
  });

  test.each([
    [{ profiles: Array(1001).fill({ name: 'A' }) }, /at most 1000 rows/],
    [{ swipes: 'all' }, /Must be a list/],
    [{ swipes: [null] }, /Must be an object/],
    [{ people: [] }, /Send a list/],
    ['{"swipes": [', /not valid JSON/],
  ])('refuses a malformed request (case %#)', async (body, reason) => {
    expect(await refusal(ingest(server.owner, body as object))).toMatchObject({
      status: 400,
      message: expect.stringMatching(reason),
    });
  });
});
