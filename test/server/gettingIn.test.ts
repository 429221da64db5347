import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type PocketBase from 'pocketbase';
import { refusal } from '../support/records';
import { clientFor, OWNER, startServer, type TestServer } from '../support/server';

async function inviteThroughSilence() {
  const silent = createServer((socket) => socket.on('error', () => {})).listen(0, '127.0.0.1');
  const [{ admin, owner, addUser, stop }] = await Promise.all([startServer(), once(silent, 'listening')]);
  try {
    const { port } = silent.address() as AddressInfo;
    const user = (await addUser('viewer')).authStore.record!.id;
    await admin.settings.update({ smtp: { enabled: true, host: '127.0.0.1', port } });
    return await owner.send('/api/matchdeck/team/link', { method: 'POST', body: { user, mail: true } });
  } finally {
    silent.close();
    await stop();
  }
}

// It waits ten seconds, which the other tests can use.
let invitation: Promise<unknown>;
beforeAll(() => void (invitation = inviteThroughSilence().catch((error) => error)));
afterAll(() => invitation);

describe('the first password', () => {
  let server: TestServer;
  let ownerId: string;
  beforeEach(async () => {
    server = await startServer();
    ownerId = server.owner.authStore.record!.id;
  });
  afterEach(() => server.stop());

  const twice = (password: string) => ({ password, passwordConfirm: password });

  const opens = (client: PocketBase, collection: string, password: string) =>
    client
      .collection(collection)
      .authWithPassword(OWNER.email, password)
      .then(
        () => true,
        () => false,
      );

  const opensAdmin = (...passwords: string[]) =>
    Promise.all(passwords.map((password) => opens(clientFor(server.url), '_superusers', password)));

  async function changeOwn(oldPassword: string | undefined, password: string) {
    await server.owner.collection('users').update(ownerId, { oldPassword, ...twice(password) });
    await opens(server.owner, 'users', password);
  }

  async function resetByLink(issuer: PocketBase, password: string) {
    const { token } = await issuer.send('/api/matchdeck/team/link', {
      method: 'POST',
      body: { user: ownerId },
    });
    await server.guest.collection('users').confirmPasswordReset(token, password, password);
    await opens(server.owner, 'users', password);
  }

  test('the admin’s password follows the owner’s until the admin has one of their own', async () => {
    for (const wrong of [undefined, 'not the password'])
      expect((await refusal(changeOwn(wrong, 'second password'))).response.data).toHaveProperty(
        'oldPassword',
      );

    await changeOwn(OWNER.password, 'second password');
    expect(await opensAdmin(OWNER.password, 'second password')).toEqual([false, true]);
    expect((await refusal(server.admin.settings.getAll())).status).toBe(401);

    await resetByLink(server.owner, 'third password');
    expect(await opensAdmin('second password', 'third password')).toEqual([false, true]);

    await opens(server.admin, '_superusers', 'third password');
    await server.admin
      .collection('_superusers')
      .update(server.admin.authStore.record!.id, twice('for the admin'));
    await changeOwn('third password', 'fourth password');
    await resetByLink(server.owner, 'fifth password');
    expect(await opensAdmin('fifth password', 'for the admin')).toEqual([false, true]);
  });

  test('another owner who sets the first one’s password ends the shared one, and does not become the admin', async () => {
    await resetByLink(await server.addUser('owner'), 'chosen by another');
    expect(await opensAdmin(OWNER.password, 'chosen by another')).toEqual([false, false]);
  });
});

describe('a silent mail server', () => {
  test('does not keep an invitation from giving its link', async () => {
    expect(await invitation).toEqual({ token: expect.any(String), mail: 'failed' });
  });
});
