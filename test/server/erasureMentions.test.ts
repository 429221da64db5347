// An erasure first narrows its search in SQL. These are the mentions that such a search could overlook.
import { pathOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { addMatch } from '../support/desk';
import { addPeople, eventsAfter, ingest, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { tracesIn } from '../support/traces';

let server: TestServer;

const post = (route: string, body?: object) => server.owner.send(route, { method: 'POST', body });
const erase = (id: string) => post(pathOf(PRIVACY_API.erase, { id }));
const rows = (name: string) => server.owner.collection(name);

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test.each([
  [{ name: 'Jon Berg' }, 'BERG JON', 'X'],
  [{ name: 'Ida Lund' }, 'Met:\nIda\nLund\t<Ida Lund>', 'Met:\nX\t<X>'],
  [{ name: 'Elodie Marten' }, 'Élodie Martén', 'X'],
  [{ name: 'Émile Müller' }, 'emile mueller', 'X'],
  [{ name: 'Uwe Weiss' }, '🙂 Uwe Weiß 🙂 Uwe Weiß', '🙂 X 🙂 X'],
  [{ name: 'Eva Malmo' }, 'Eva Malmoe', 'X'],
  [{ name: 'An Le' }, 'An Le, German learner', 'X, German learner'],
  [{ name: 'Ольга Ким' }, 'ОЛЬГА ким', 'X'],
  [{ name: '王小明' }, 'ab王小明cd', 'abXcd'],
  [{ email: 'tom@example.com' }, 'Tom@Example.com', 'X'],
  [{ phone: '+49 171 5550123' }, 'Ring (0171) 5\u00a055–01.23', 'Ring X'],
])('%j in %j is hidden from a download, and erased', async (person, text, expected) => {
  const [gone, friend] = await addPeople(server.owner, [person, { name: 'Friend', city: 'Köln', bio: text }]);
  const [other] = await addPeople(server.owner, [{ name: 'Other', custom: { Knows: text } }]);
  await swipe(server.owner, friend, gone);
  const { profile } = await post(pathOf(PRIVACY_API.disclose, { id: friend }));
  expect(profile.bio).toBe(expected.replaceAll('X', '[another person]'));

  await erase(gone);

  const erased = expected.replaceAll('X', '[erased]');
  const created = (await eventsAfter(server.owner)).filter(({ type }) => type === 'profile.created');
  const versions = async (id: string) => [
    await rows('profiles').getOne(id),
    created.find(({ record }) => record === id).data,
  ];
  expect((await versions(friend)).map(({ bio }) => bio)).toEqual([erased, erased]);
  expect((await versions(other)).map(({ custom }) => custom.Knows)).toEqual([erased, erased]);
});

test('a download hides those in the pool whom the person has never met', async () => {
  const [reader] = await addPeople(server.owner, [
    { name: 'Reader', bio: 'Zoë Quist, 见了李大年, far@example.com, 030 765 43 21, Zoë Other' },
    'Zoe Quist',
    '李大年',
    { email: 'far@example.com' },
    { phone: '+49 30 7654321' },
  ]);
  const { profile } = await post(pathOf(PRIVACY_API.disclose, { id: reader }));
  expect(profile.bio.replaceAll('[another person]', 'X')).toBe('X, 见了X, X, X, Zoë Other');
});

test('a mention goes from the event that created it, whatever has become of its row', async () => {
  const text = 'Prefers Kim Qzxlog';
  const [gone, swiper, twin, ...targets] = await addPeople(server.owner, ['Kim Qzxlog', ...'ABCDEF']);
  const pass = (from: string, to: string) => swipe(server.owner, from, to, 'pass', { reason: text });
  const note = () => rows('notes').create({ profile: swiper, text });
  await Promise.all([pass(swiper, targets[0]), note()]);
  await rows('swipes').update((await pass(swiper, targets[1])).id, { reason: 'Too far' });
  await rows('swipes').delete((await pass(swiper, targets[2])).id);
  await rows('notes').update((await note()).id, { text: 'Undecided' });
  await rows('notes').delete((await note()).id);
  await Promise.all([pass(twin, targets[0]), pass(twin, targets[3])]);
  await post(PRIVACY_API.merge.path, { survivor: swiper, twin });

  await erase(gone);

  expect(tracesIn(server.data, ['qzxlog'])).toEqual([]);
  const created = (await eventsAfter(server.owner)).filter(
    ({ type, data }) => type.endsWith('.created') && (data?.reason ?? data?.text) === 'Prefers [erased]',
  );
  expect(created).toHaveLength(8);
});

test('rows that are deleted in bulk take with them what an admin has attached, and the log replays', async () => {
  const [gone, partner, ...others] = await addPeople(server.owner, 40);
  const match = await addMatch(server.owner, gone, partner);
  const swipes = others.flatMap((other) => [
    { swiper: gone, target: other, decision: 'like' },
    { swiper: other, target: gone, decision: 'like' },
  ]);
  await ingest(server.owner, { swipes });
  const { id: collectionId } = await server.admin.collections.getOne('matches');
  for (const maxSelect of [1, 5]) {
    const fields = [{ type: 'relation', name: 'match', collectionId, maxSelect, cascadeDelete: true }];
    await server.admin.collections.create({ name: `gifts${maxSelect}`, fields });
  }
  const second = await rows('matches').getFirstListItem(
    `profileA = "${others[0]}" || profileB = "${others[0]}"`,
  );
  await server.admin.collection('gifts1').create({ match: match.id });
  await server.admin.collection('gifts5').create({ match: [second.id] });

  await erase(gone);

  for (const name of ['gifts1', 'gifts5', 'matches'])
    expect(await server.admin.collection(name).getFullList()).toEqual([]);
  expect(await rows('swipes').getFullList({ filter: `swiper = "${gone}" || target = "${gone}"` })).toEqual(
    [],
  );
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
