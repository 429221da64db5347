import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { EventSource } from 'eventsource';
import type PocketBase from 'pocketbase';
import { WATCHERS } from '@/domain/account';
import { type EventsPage, LOG_PAGES, pagesTopic } from '@/protocol/log';
import { eventually } from '../support/eventually';
import { addPeople, freshSwipes, ingest, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
const streams: EventSource[] = [];
beforeAll(async () => {
  server = await startServer();
  await server.admin.settings.update({ rateLimits: { enabled: false } });
});
afterEach(() => streams.splice(0).forEach((stream) => stream.close()));
afterAll(() => server.stop());

const subscribe = (client: PocketBase, clientId: string, subscriptions = [LOG_PAGES]) =>
  client.send('/api/realtime', { method: 'POST', body: { clientId, subscriptions } });

/** `pages` has null for a message that says "pull". */
async function listen(client: PocketBase, topics = [LOG_PAGES]) {
  const stream = new EventSource(`${server.url}/api/realtime`);
  streams.push(stream);
  const heard = { pages: [] as (EventsPage | null)[], ended: false };
  for (const topic of new Set([...topics, ...WATCHERS.map(pagesTopic)]))
    stream.addEventListener(topic, ({ data }) => heard.pages.push(JSON.parse(data).record.page));
  stream.onerror = () => {
    heard.ended = true;
    stream.close();
  };
  const [{ lastEventId }] = await once(stream, 'PB_CONNECT');
  await subscribe(client, lastEventId, topics);
  return heard;
}

const add = (name: string) => server.owner.collection('profiles').create({ name });
const hears = (heard: object, text: string) =>
  eventually(async () => expect(JSON.stringify(heard)).toContain(text));
const idOf = (client: PocketBase) => client.authStore.record!.id;

test('each role is sent the page that it would get by pulling, whichever pages it asks for', async () => {
  const { id } = await server.admin.collections.getOne(LOG_PAGES);
  const clients = [server.owner, await server.addUser('viewer'), await server.addDisplay()];
  const topics = [pagesTopic('owner'), `${id}/owner`, `${LOG_PAGES}/*`];
  const heard = await Promise.all(clients.map((client) => listen(client, topics)));
  await add('Sample Before');
  const { head: seq, tag } = await server.snapshot();
  await add('Sample Anna');
  for (const [index, client] of clients.entries()) {
    const pulled = await client.send('/api/matchdeck/events', { query: { after: seq, tag } });
    expect(pulled.after).toEqual({ seq, tag });
    await eventually(async () =>
      expect(heard[index].pages.filter((page) => page?.after.seq === seq)).toEqual([
        { ...pulled, now: expect.any(Number), screens: expect.any(Number) },
      ]),
    );
  }
  expect(heard.map((one) => JSON.stringify(one).includes('Sample Anna'))).toEqual([true, true, false]);
  expect((await server.admin.collection(LOG_PAGES).getList()).totalItems).toBe(0);
});

test('only staff and displays may listen', async () => {
  const others = [server.guest, await server.addUser('integration'), await server.addUser('')];
  const refusals = await Promise.all(others.map((client) => refusal(listen(client))));
  expect(refusals.map(({ status }) => status)).toEqual([401, 403, 403]);
});

describe('a stream ends with its sign-in, and hears nothing that is written afterwards', () => {
  const users = () => server.owner.collection('users');
  const member = () => server.addUser('matchmaker');
  const password = 'another-sample-password';
  const ways: [string, () => Promise<PocketBase>, (client: PocketBase) => Promise<unknown>][] = [
    ['another role', member, (client) => users().update(idOf(client), { role: 'viewer' })],
    ['a disabled account', member, (client) => users().update(idOf(client), { disabled: true })],
    ['a deleted account', member, (client) => users().delete(idOf(client))],
    [
      'a new password, which signs every device out',
      member,
      (client) => users().update(idOf(client), { password, passwordConfirm: password }),
    ],
    [
      'a role taken away in SQL',
      member,
      (client) => server.admin.sql.run(`UPDATE users SET role = '' WHERE id = '${idOf(client)}'`),
    ],
    [
      'a revoked display',
      () => server.addDisplay(),
      (client) => server.owner.collection('displays').delete(idOf(client)),
    ],
    [
      'a new secret for all tokens of its kind',
      () => server.addDisplay(),
      () => server.admin.collections.update('displays', { authToken: { secret: 'sample'.repeat(8) } }),
    ],
    [
      'an expired token',
      () => server.admin.collection('users').impersonate(idOf(server.owner), 4),
      (client) => eventually(() => refusal(client.send('/api/matchdeck/snapshot', {}))),
    ],
  ];

  test.each(ways)('%s', async (way, signIn, end) => {
    const colleague = await listen(server.owner);
    const client = await signIn();
    const heard = await listen(client);
    await add('Sample Before');
    await hears(heard, 'profile.created');
    await end(client);
    const { head } = await server.snapshot();
    await add(`Sample after ${way}`);
    await hears(colleague, `Sample after ${way}`);
    await eventually(async () => expect(heard.ended).toBe(true));
    expect(heard.pages.flatMap((page) => page?.events ?? []).filter(({ seq }) => seq > head)).toEqual([]);
    expect(colleague.ended).toBe(false);
  });
});

test('pages are still carried when a crowd joins, and so lowers the number of pages a second', async () => {
  const first = await listen(server.owner);
  await add('Sample Alone');
  await hears(first, 'Sample Alone');
  const crowd = await Promise.all(Array.from({ length: 50 }, () => listen(server.owner)));
  await add('Sample Crowded');
  for (const heard of crowd) await hears(heard, 'Sample Crowded');
});

test('a large write is left to be pulled', async () => {
  const heard = await listen(server.owner);
  await addPeople(server.owner, 150);
  await eventually(async () => expect(heard.pages).toEqual([null]));
});

test('after any rush a screen has every page, or has been told to pull', async () => {
  const swipes = freshSwipes(await addPeople(server.owner, 40));
  const heard = await listen(server.owner);
  for (let round = 0; round < 2; round += 1) {
    const { head: before } = await server.snapshot();
    heard.pages.length = 0;
    const send = () => server.owner.collection('swipes').create({ ...swipes.next().value, decision: 'pass' });
    await Promise.all(Array.from({ length: 100 }, send));
    await eventually(async () => {
      const seqs = heard.pages.flatMap((page) => page?.events.filter(({ seq }) => seq > before) ?? []);
      expect(heard.pages.includes(null) || seqs.length === 100).toBe(true);
    });
  }
});

test('a stream that is never read holds up neither a write nor its own end', async () => {
  const client = await server.addUser('matchmaker');
  const [reply] = (await once(get(`${server.url}/api/realtime`), 'response')) as [IncomingMessage];
  await once(reply, 'readable');
  await subscribe(client, /"clientId":"(\w+)"/.exec(String(reply.read()))![1]);
  const colleague = await listen(server.owner);
  // Far more than the buffers between the two hold.
  for (let batch = 0; batch < 80; batch += 1) {
    const profiles = Array.from({ length: 8 }, (_, row) => ({
      ref: `${batch}-${row}`,
      bio: 'x'.repeat(9000),
    }));
    await ingest(server.owner, { profiles });
  }
  await eventually(async () => expect(JSON.stringify(colleague).length).toBeGreaterThan(5_000_000));
  await server.owner.collection('users').update(idOf(client), { disabled: true });
  await add('Sample Last');
  await hears(colleague.pages, 'Sample Last');
  reply.destroy();
});
