import type PocketBase from 'pocketbase';
import { COLLECTION_NAMES } from '@/domain/collections';
import { addPeople, ingest, refusal, swipe } from '../support/records';
import { clientFor, OWNER, startServer, type TestServer } from '../support/server';

let server: TestServer;
let clients: Record<string, PocketBase>;
let anna: string, ben: string;

beforeAll(async () => {
  server = await startServer();
  [anna, ben] = await addPeople(server.owner, ['Anna', 'Ben']);
  await swipe(server.owner, anna, ben);
  await swipe(server.owner, ben, anna);
  const customer = await server.owner.collection('customers').create({ profile: anna });
  await server.owner.collection('suggestions').create({ customer: customer.id, candidate: ben });
  clients = { guest: server.guest, display: await server.addDisplay(), waiting: await server.addUser('') };
  for (const role of ['integration', 'viewer', 'matchmaker']) clients[role] = await server.addUser(role);
});
afterAll(() => server.stop());

const statusOf = (request: Promise<unknown>) =>
  request.then(
    () => 200,
    (error) => error.status,
  );

test.each(['guest', 'waiting', 'integration', 'display'])('a %s reads no one’s data', async (role) => {
  const ownId = clients[role].authStore.record?.id;
  for (const name of [...COLLECTION_NAMES, 'events']) {
    const rows = await clients[role].collection(name).getFullList();
    expect(rows.filter(({ id }) => id !== ownId)).toEqual([]);
  }
});

test.each(['guest', 'waiting', 'display', 'viewer'])('a %s writes nothing', async (role) => {
  const { head } = await server.snapshot();
  const client = clients[role];
  await refusal(client.collection('profiles').create({ name: 'New' }));
  await refusal(client.collection('profiles').update(anna, { name: 'Changed' }));
  await refusal(client.collection('profiles').delete(anna));
  await refusal(client.collection('customers').create({ profile: ben }));
  await refusal(
    client.collection('users').create({ ...OWNER, email: 'x@example.com', passwordConfirm: OWNER.password }),
  );
  await refusal(ingest(client, { profiles: [{ name: 'New' }] }));
  expect((await server.snapshot()).head).toBe(head);
});

test.each([
  ['guest', 401, 401],
  ['waiting', 403, 403],
  ['integration', 403, 200],
  ['display', 200, 403],
  ['viewer', 200, 403],
  ['matchmaker', 200, 200],
])('a %s gets %i from the log and %i from ingest', async (role, reading, sending) => {
  const client = clients[role];
  expect(await statusOf(client.send('/api/matchdeck/snapshot', {}))).toBe(reading);
  expect(await statusOf(client.send('/api/matchdeck/events?after=0', {}))).toBe(reading);
  expect(await statusOf(ingest(client, { profiles: [{ name: role }] }))).toBe(sending);
});

test('an integration sends single records too, and is named as who entered them', async () => {
  const { integration } = clients;
  const { id } = await integration.collection('profiles').create({ name: 'From the app' });
  const sent = await swipe(integration, id, anna, 'like', { enteredBy: 'someoneelse0001' });
  expect(sent).toMatchObject({ source: 'app', enteredBy: integration.authStore.record!.id });
});

test('nobody gives themself a role', async () => {
  for (const client of [clients.waiting, clients.matchmaker]) {
    await refusal(client.collection('users').update(client.authStore.record!.id, { role: 'owner' }));
  }
});

test('a dead token gets 401, never an empty list', async () => {
  const leaver = await server.addUser('matchmaker');
  await server.owner.collection('users').update(leaver.authStore.record!.id, { disabled: true });
  expect(await statusOf(leaver.collection('profiles').getList())).toBe(401);
  expect(await statusOf(leaver.send('/api/matchdeck/snapshot', {}))).toBe(401);
  await refusal(
    clientFor(server.url)
      .collection('users')
      .authWithPassword(leaver.authStore.record!.email, OWNER.password),
  );
});

test('the pb_auth cookie is no credential', async () => {
  const cookie = server.owner.authStore.exportToCookie().split(';')[0];
  expect((await fetch(`${server.url}/api/matchdeck/snapshot`, { headers: { cookie } })).status).toBe(401);
});
