import { getTokenPayload } from 'pocketbase';
import { closeBrowser, expectServerTotals, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

test('the sign-in is kept in pocketbase_auth and mirrored in pb_auth', async () => {
  const page = await openPage(`${server.url}/cockpit`, { as: server.owner });
  await waitForConnection(page);
  await eventually(async () => {
    const { token } = await page.evaluate(() => JSON.parse(localStorage.pocketbase_auth));
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ name: 'pb_auth', sameSite: 'Strict' });
    expect(JSON.parse(decodeURIComponent(cookie.value))).toMatchObject({ token, model: { role: 'owner' } });
  });
});

test('an open screen goes to login when its user is disabled, and the device forgets the sign-in', async () => {
  const colleague = await server.addUser('matchmaker');
  const page = await openPage(`${server.url}/library/profiles`, { as: colleague });
  await waitForConnection(page);
  await server.owner.collection('users').update(colleague.authStore.record!.id, { disabled: true });
  await page.waitForURL(/\/login/);
  expect(await page.evaluate(() => localStorage.getItem('pocketbase_auth'))).toBeNull();
  expect(await page.context().cookies()).toEqual([]);
});

test('a stored token that the server no longer accepts leads to login', async () => {
  const colleague = await server.addUser('viewer');
  await server.owner.collection('users').delete(colleague.authStore.record!.id);
  const page = await openPage(`${server.url}/library/swipes`, { as: colleague });
  await page.waitForURL(/\/login/);
});

test('a token is renewed before it expires, with nobody touching the screen', async () => {
  // The page starts with a long token, so it may take its time to load. All later ones last ten seconds.
  const colleague = await server.addUser('viewer');
  await server.admin.collections.update('users', { authToken: { duration: 10 } });
  const page = await openPage(`${server.url}/cockpit`, { as: colleague });
  const tokenAfter = (earlier: string) =>
    eventually(async () => {
      const { token } = await page.evaluate(() => JSON.parse(localStorage.pocketbase_auth));
      expect(token).not.toBe(earlier);
      return token as string;
    });
  const first = await tokenAfter(colleague.authStore.token);
  const second = await tokenAfter(first);
  expect(getTokenPayload(second).exp).toBeGreaterThan(getTokenPayload(first).exp);
  await addPeople(server.owner, 3);
  await expectServerTotals(page, server);
});
