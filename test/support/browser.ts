import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { REALTIME } from '@/protocol/constants';
import { eventually } from './eventually';
import { findChromium } from './provideChromium';

export const LAUNCH_OPTIONS = { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };

let launched: Promise<Browser> | undefined;

/** Call it in `afterAll`. */
export async function closeBrowser() {
  await (await launched)?.close();
  launched = undefined;
}

/** Closes every device that `openPage` opened. The browser stays, for the next test. */
export async function closePages() {
  await Promise.all((await launched)?.contexts().map((context) => context.close()) ?? []);
}

/** For tests that share a page: closes the app, and leaves nothing on the device but the sign-in. */
export async function leaveApp(page: Page) {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.mouse.move(0, 0);
  await page.goto(new URL('/config.json', page.url()).href);
  await page.evaluate(() => {
    localStorage.removeItem('app-state');
    sessionStorage.clear();
    return new Promise((deleted) => (indexedDB.deleteDatabase('matchdeck').onsuccess = () => deleted(true)));
  });
}

export const signInOf = ({ authStore: { token, record } }: PocketBase) => JSON.stringify({ token, record });

/**
 * A page on a device of its own. `as` starts it signed in with that client's token. `page.problems` collects
 * uncaught errors and CSP violations.
 */
export async function openPage(
  url: string,
  { as, ...options }: { as?: PocketBase } & BrowserContextOptions = {},
) {
  const browser = await (launched ??= chromium.launch(LAUNCH_OPTIONS));
  const localStorage = as ? [{ name: 'pocketbase_auth', value: signInOf(as) }] : [];
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(45_000);
  const page = Object.assign(await context.newPage(), { problems: [] as string[] });
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on(
    'console',
    (line) => line.text().includes('Content Security Policy') && page.problems.push(line.text()),
  );
  await page.goto(url);
  return page;
}

export const waitForConnection = (page: Page, state = 'connected') =>
  page.locator(`[data-testid=connection-state][data-state=${state}]`).first().waitFor({ state: 'attached' });

/**
 * For a page with an installed clock, before that is moved on: any reply would set the screen's time back to the
 * server's. A route does not stop a request that is under way, so this waits until the screen has given up.
 */
export async function cutOff(page: Page) {
  await waitForConnection(page);
  await page.route('**/api/**', (route) => route.abort());
  await page.clock.fastForward(REALTIME.silenceMs);
  await waitForConnection(page, 'reconnecting');
}

/** Keeps the next request to `url` from the server, until the returned function is called. */
export async function holdRequest(page: Page, url: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

const TOTALS = ['profiles', 'swipes', 'likes', 'matches'];

export async function totalsOn(page: Page) {
  const values = TOTALS.map(async (name) => [
    name,
    Number(await page.getByTestId(`total-${name}`).getAttribute('data-value')),
  ]);
  return Object.fromEntries(await Promise.all(values));
}

/** Waits until the cockpit shows exactly what the server holds. */
export const expectServerTotals = (page: Page, server: { snapshot(): Promise<{ totals: object }> }) =>
  eventually(async () => expect((await server.snapshot()).totals).toMatchObject(await totalsOn(page)));
