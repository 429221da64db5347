import type { Page } from 'playwright-core';
import { closeBrowser, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { startFaultyLink } from '../support/faultyNetwork';
import { OWNER, startServer, type TestServer } from '../support/server';

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
});
afterEach(() => page.context().close());
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

const heading = (name: string) => page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
const address = () => page.url().slice(server.url.length);
const goWithin = (to: string) => page.evaluate((url) => history.pushState(null, '', url), to);
const link = (name: string) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
const background = (on: Page) => on.evaluate(() => getComputedStyle(document.body).backgroundColor);

async function signIn(password: string) {
  await page.getByLabel('Email or username').fill(OWNER.email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test('a guest signs in, lands on the page that they asked for, and signs out', async () => {
  page = await openPage(`${server.url}/library/swipes?decision=like`);
  await signIn('not-the-password');
  expect(await page.getByRole('alert').innerText()).toBe('Failed to authenticate.');
  await signIn(OWNER.password);
  await heading('Swipes');
  expect(address()).toBe('/library/swipes?decision=like');
  expect(await page.title()).toBe('Matchdeck');

  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await heading('Welcome back');
  await goWithin(`/login?next=${encodeURIComponent(`//localhost:${server.port}/cockpit`)}`);
  await signIn(OWNER.password);
  await page.getByText('Bring in your people').waitFor();
  expect(page.url()).toBe(`${server.url}/`);
  expect(page.problems).toEqual([]);
});

test('an account with no role waits in the lobby', async () => {
  page = await openPage(`${server.url}/cockpit`, { as: await server.addUser('') });
  await heading('Waiting for a role');
  expect(address()).toBe('/lobby');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'Sign in' }).click();
  await heading('Welcome back');
});

test('a display gets the cockpit with no navigation, and is denied the rest', async () => {
  page = await openPage(server.url, { as: await server.addDisplay() });
  await heading('Cockpit');
  await waitForConnection(page);
  expect(await page.getByRole('link').count()).toBe(0);
  await goWithin('/library/profiles');
  await page.locator('[data-view=access-denied]').waitFor();
  expect(await page.title()).toBe('Access denied');
});

test('an unknown address and a malformed one each get their own 404', async () => {
  page = await openPage(`${server.url}/nowhere`, { as: server.owner });
  await heading('Page not found: /nowhere');
  expect(await page.title()).toBe('Page not found: /nowhere');
  await goWithin('/library/profiles?page=x');
  await heading('Page Not Found: /library/profiles?page=x');
  await page.getByRole('link', { name: 'Go to the start page' }).click();
  await heading('Today');
  expect(await page.title()).toBe('Matchdeck');
});

test('a slow page shows the loading bar, and a lost chunk reloads once to the target', async () => {
  page = await openPage(server.url, { as: server.owner });
  await heading('Today');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  // The guard is a time, so the clock stands still for as long as the test needs it to hold.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(
    ({ pathname, href }) => /^\/assets\/.*\.js$/.test(pathname) && !loaded.includes(href),
    (request) => released.then(() => request.abort()),
  );
  const loads: string[] = [];
  page.on(
    'request',
    (request) => request.isNavigationRequest() && loads.push(new URL(request.url()).pathname),
  );

  await link('Cockpit').click();
  const bar = page.getByRole('progressbar', { name: 'Loading the page' });
  expect((await bar.boundingBox())?.height).toBe(3);
  release();
  await page.locator('[data-view=server-error]').waitFor();
  expect(loads).toEqual(['/cockpit']);

  await page.clock.setFixedTime(now + 10_000);
  await link('Live feed').click();
  await eventually(() => expect(loads).toEqual(['/cockpit', '/livefeed']));
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a theme applies at once, is there before the app starts, and falls back when unknown', async () => {
  page = await openPage(server.url, { as: server.owner });
  await heading('Today');
  const amber = await background(page);
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('button', { name: 'Blue' }).click();
  await eventually(async () => expect(await background(page)).toBe('rgb(244, 246, 250)'));
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  await eventually(async () => expect(await background(page)).toBe('rgb(10, 15, 22)'));
  await page.waitForFunction(() => localStorage['app-state'].includes('"darkTheme":"true"'));

  await page.route('**/assets/*.js', (request) => request.abort());
  await page.reload();
  expect(await background(page)).toBe('rgb(10, 15, 22)');

  await page.unrouteAll();
  await page.evaluate(() => localStorage.setItem('app-state', JSON.stringify({ theme: '"retired"' })));
  await page.reload();
  await heading('Today');
  expect(await background(page)).toBe(amber);
});

test('a cut link shows the age of the data and the reason, until it is mended', async () => {
  const faulty = await startFaultyLink(server.port);
  try {
    page = await openPage(`${faulty.url}/cockpit`, { as: server.owner });
    await waitForConnection(page);
    await heading('Cockpit');
    faulty.cut();
    const notice = page.getByTestId('stale-notice');
    await notice.getByText('Failed to establish realtime connection.').waitFor();
    expect(await notice.innerText()).toMatch(/^Not live\. This data is \d+ s old\./);
    faulty.mend();
    await notice.waitFor({ state: 'detached' });
  } finally {
    await faulty.stop();
  }
});

test('on a phone, the menu leads to every page and none scrolls sideways', async () => {
  page = await openPage(server.url, {
    as: server.owner,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  for (const name of ['Cockpit', 'Live feed', 'Profiles', 'Customers', 'Suggestions', 'Swipes', 'Matches']) {
    await page.getByRole('button', { name: 'Open the menu' }).tap();
    expect((await link(name).boundingBox())?.height).toBe(44);
    await link(name).tap();
    await heading(name);
    expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(390);
  }
  expect(page.problems).toEqual([]);
});

test('on a phone, the cockpit is steered by selects, and the top bar has room for unsent work', async () => {
  page = await openPage(`${server.url}/cockpit`, {
    as: server.owner,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await page.getByRole('combobox', { name: 'Scene' }).selectOption('Results');
  await page.locator('[data-scene=results]').waitFor();

  await goWithin('/alerts');
  await waitForConnection(page);
  await page.getByLabel('Sun').check();
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Save the hours' }).tap();
  await page.getByText('1 unsent').waitFor();
  await waitForConnection(page, 'reconnecting');
  const { x, width } = (await page.getByRole('button', { name: 'Account' }).boundingBox())!;
  expect(x + width).toBeLessThanOrEqual(390);
});

test('the scripts of the cockpit stay within 275 kB', async () => {
  page = await openPage(`${server.url}/cockpit`, { as: server.owner });
  await page.getByTestId('scene').waitFor();
  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(275_000);
});
