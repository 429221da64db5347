import { getTokenPayload } from 'pocketbase';
import { HOUR_MS } from '@/domain/time';
import {
  closeBrowser,
  closePages,
  expectServerTotals,
  openPage,
  waitForConnection,
} from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterEach(closePages);
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

test('the sign-in is kept in pocketbase_auth and mirrored in pb_auth', async () => {
  const page = await openPage(`${server.url}/cockpit`, { as: server.owner });
  await waitForConnection(page);
  await eventually(async () => {
    const { token, ...stored } = await page.evaluate(() => JSON.parse(localStorage.pocketbase_auth));
    expect(stored).toEqual({ model: expect.objectContaining({ collectionName: 'users' }) });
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
  await server.admin.collections.update('users', { authToken: { duration: 1200 } });
  const colleague = await server.addUser('viewer');
  const page = await openPage(`${server.url}/config.json`, { as: colleague });
  await page.clock.install();
  await Promise.all([page.waitForResponse(/auth-refresh/), page.goto(`${server.url}/cockpit`)]);
  await waitForConnection(page);

  // Any token issued from now on is told apart by its longer life.
  await server.admin.collections.update('users', { authToken: { duration: 86_400 } });
  await page.clock.fastForward('11:00');
  await eventually(async () => {
    const { token } = await page.evaluate(() => JSON.parse(localStorage.pocketbase_auth));
    expect(getTokenPayload(token).exp * 1000).toBeGreaterThan(Date.now() + HOUR_MS);
  });
  await addPeople(server.owner, 3);
  await expectServerTotals(page, server);
});
