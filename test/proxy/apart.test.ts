// The manual's recipe for hosting the app apart from the API, on two ports of loopback.
import path from 'node:path';
import { closeBrowser, expectServerTotals, openPage, waitForConnection } from '../support/browser';
import { press, seeText, submit } from '../support/calls';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { addPeople } from '../support/records';
import { freePort, OWNER, ROOT, startServer, type TestServer } from '../support/server';
import { notesOf } from '../support/tablet';
import { recipeIn, runCaddy } from './runCaddy';

let app: string;
let server: TestServer;
let stopCaddy: () => Promise<void>;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  const port = await freePort();
  app = `http://127.0.0.1:${port}`;
  server = await startServer({ args: ['--origins', app] });
  const recipe = recipeIn('production.md')
    .replace('desk.example.com', app)
    .replaceAll('https://api.example.com', server.url)
    .replace('/srv/matchdeck', path.join(ROOT, 'dist/public'));
  stopCaddy = await runCaddy(recipe, port);
  page = await openPage(`${app}/cockpit`, { serviceWorkers: 'allow' });
});
afterEach(() => expect(page.problems).toEqual([]));
afterAll(() => Promise.all([closeBrowser(), server.stop(), stopCaddy()]));

test('the app signs in, is live, and gets ready to work offline', async () => {
  await submit(page, 'Sign in', { 'Email or username': OWNER.email, Password: OWNER.password });
  await waitForConnection(page);
  await addPeople(server.owner, 3);
  await expectServerTotals(page, server);
  await page.locator('[data-testid=shell-state][data-state=offline-ready]').waitFor({ state: 'attached' });
});

test('it writes, and shows protected photos', async () => {
  const [anna] = await addPeople(server.owner, ['Anna Sample']);
  await server.owner.collection('profiles').update(anna, { photos: new File([PIXEL], 'anna.png') });
  await page.goto(`${app}/library/profiles?open=${anna}&show=photos`);
  await page.locator('[aria-label=Photos] img[src^="blob:"]').first().waitFor();
  await page.goto(app + notesOf(anna));
  await submit(page, 'Save note', { 'New note': 'From another origin' });
  await eventually(async () => expect(await server.owner.collection('notes').getFullList()).toHaveLength(1));
});

test('an integration is sent to the server, and the admin reaches it too', async () => {
  await page.goto(`${app}/team`);
  await press(page, 'Add an integration');
  await submit(page.getByRole('dialog'), 'Create token', { Name: 'Sample app' });
  await seeText(page, `curl ${server.url}/api/matchdeck/ingest`);
  await page.goto(`${app}/system`);
  await submit(page, 'Sign in as admin', { 'Admin email': OWNER.email, 'Admin password': OWNER.password });
  await seeText(page, 'API is healthy.');
});

test('the recipe protects the page as the server does, and a missing script fails as one', async () => {
  const [ours, theirs] = await Promise.all([server.url, app].map(async (url) => (await fetch(url)).headers));
  for (const name of ['Referrer-Policy', 'Permissions-Policy']) expect(theirs.get(name)).toBe(ours.get(name));
  expect(theirs.get('Content-Security-Policy')).toBe(
    `${ours.get('Content-Security-Policy')}; connect-src 'self' ${server.url}`,
  );
  expect((await fetch(`${app}/assets/missing.js`)).status).toBe(404);
});
