import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type PocketBase from 'pocketbase';
import { getTokenPayload } from 'pocketbase';
import { LAST_OWNER } from '@/domain/team';
import { addPeople, refusal, swipe } from '../support/records';
import { clientFor, OWNER, ROOT, startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const idOf = (client: PocketBase) => client.authStore.record!.id;
const signIn = (identity: string, password = OWNER.password) =>
  clientFor(server.url).collection('users').authWithPassword(identity, password);
const issue = (what: 'link' | 'token', user: unknown) =>
  server.owner.send(`/api/matchdeck/team/${what}`, { method: 'POST', body: { user, mail: true } });
const daysLeft = (token: string) => Math.round((getTokenPayload(token).exp - Date.now() / 1000) / 86_400);

function withToken(token: string) {
  const client = clientFor(server.url);
  client.authStore.save(token);
  return client;
}

test.each(['owner', 'admin'] as const)(
  'the %s cannot demote, disable or remove the last owner',
  async (who) => {
    const users = server[who].collection('users');
    const id = idOf(server.owner);
    for (const change of [{ role: 'viewer' }, { role: '' }, { disabled: true }]) {
      expect((await refusal(users.update(id, change))).message).toBe(LAST_OWNER);
    }
    expect((await refusal(users.delete(id))).message).toBe(LAST_OWNER);
  },
);

test('emptying the collection does not remove the last owner either', async () => {
  await refusal(server.admin.collections.truncate('users'));
  expect((await signIn(OWNER.email)).record.role).toBe('owner');
});

test('of two owners who demote each other at once, exactly one stays', async () => {
  const rival = await server.addUser('owner');
  const ids = [idOf(server.owner), idOf(rival)];
  for (let round = 0; round < 10; round += 1) {
    await Promise.allSettled([
      server.owner.collection('users').update(ids[1], { role: 'viewer' }),
      rival.collection('users').update(ids[round % 2], { role: 'viewer' }),
      server.owner.collection('users').update(ids[0], { role: 'viewer' }),
    ]);
    expect(await server.admin.collection('users').getFullList({ filter: 'role = "owner"' })).toHaveLength(1);
    for (const id of ids) await server.admin.collection('users').update(id, { role: 'owner' });
  }
});

test.each(['', 'viewer', 'matchmaker', 'integration'])(
  'nobody raises their own role from "%s"',
  async (role) => {
    const client = await server.addUser(role);
    for (const change of [{ role: 'owner' }, { 'role+': 'owner' }, { role: ['owner'] }]) {
      await refusal(client.collection('users').update(idOf(client), change));
    }
    expect(await client.collection('users').update(idOf(client), { name: ' New ' })).toMatchObject({
      role,
      name: 'New',
    });
  },
);

test('an invitation lasts a week and works once, with no mail server', async () => {
  const { id, email } = (await server.addUser('viewer')).authStore.record!;
  const { token, mail } = await issue('link', id);
  expect([daysLeft(token), mail]).toEqual([7, 'none']);
  const choose = (password: string) =>
    server.guest.collection('users').confirmPasswordReset(token, password, password);
  await choose('my own password');
  await refusal(choose('someone else’s'));
  expect((await signIn(email.toUpperCase(), 'my own password')).record.id).toBe(id);
  expect((await server.admin.collections.getOne('users')).passwordResetToken.duration).toBe(1800);
});

test('links and tokens are refused for whoever should have none', async () => {
  const id = idOf(await server.addUser('viewer'));
  expect((await refusal(issue('token', id))).message).toContain('Must be an integration');
  await server.owner.collection('users').update(id, { disabled: true });
  for (const user of [id, 'nobody000000000', 7])
    expect((await refusal(issue('link', user))).status).toBe(400);
});

test('an integration’s token lasts a year, until the next one or another role', async () => {
  const id = idOf(await server.addUser('integration'));
  const [anna, ben] = await addPeople(server.owner, 2);
  const [first, second] = [await issue('token', id), await issue('token', id)];
  expect(daysLeft(second.token)).toBe(365);
  await refusal(swipe(withToken(first.token), anna, ben));
  expect(await swipe(withToken(second.token), anna, ben)).toMatchObject({ enteredBy: id });
  await server.owner.collection('users').update(id, { role: 'owner' });
  expect((await refusal(withToken(second.token).collection('profiles').getList())).status).toBe(401);
});

test('the manual’s example sends a swipe with an integration’s token, and may be run twice', async () => {
  const { token } = await issue('token', idOf(await server.addUser('integration')));
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(path.join(ROOT, 'docs/api.md'), 'utf8'))!;
  const { totals } = await server.snapshot();
  for (let run = 0; run < 2; run += 1) {
    execFileSync(process.execPath, ['--input-type=module'], {
      input: example.replace('https://desk.example.com', server.url),
      env: { MATCHDECK_TOKEN: token },
      cwd: ROOT,
    });
  }
  expect((await server.snapshot()).totals).toMatchObject({
    profiles: totals.profiles + 2,
    likes: totals.likes + 1,
  });
});

describe('rate limits', () => {
  test('guesses at one password stop at ten, even if sent together, while forty sign in at once', async () => {
    const { email } = (await server.addUser('viewer')).authStore.record!;
    const guesses = Array.from({ length: 25 }, (_, guess) => refusal(signIn(email, `guess ${guess}`)));
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([...Array(10).fill(400), ...Array(15).fill(429)]);
    expect((await refusal(signIn(email))).status).toBe(429);
    await Promise.all(Array.from({ length: 40 }, () => signIn(OWNER.email)));
  });

  test('guests are limited, and signed-in work from their address is not', async () => {
    const flood = async (path: string, method: string, Authorization = '') => {
      const replies = Array.from({ length: 700 }, () =>
        fetch(server.url + path, { method, headers: { Authorization } }),
      );
      return new Set((await Promise.all(replies)).map(({ status }) => status));
    };
    expect(await flood('/api/matchdeck/events', 'GET')).toEqual(new Set([401, 429]));
    const { token } = server.owner.authStore;
    expect(await flood('/api/matchdeck/events?after=1000', 'GET', token)).toEqual(new Set([200]));
    expect(await flood('/api/collections/users/auth-refresh', 'POST', token)).toEqual(new Set([200]));
    expect(await flood('/api/collections/users/auth-with-password', 'POST')).toContain(429);
  });
});
