import { PAGE_PATHS } from '@/protocol/pages';
import { seriousFindings } from '../support/axe';
import { closeBrowser, openPage } from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const PHONE = { width: 390, height: 844 };
const DESK = { width: 1280, height: 800 };
const DARK = { theme: 'arya-orange', darkTheme: true };
const LIGHT = { theme: 'saga-blue', darkTheme: false };

/** Without it, the later steps of the sample flow would only lead back to the first. */
const BOOKING = { name: 'Rosa', email: 'rosa@example.com', evening: 'jazz', seat: 'B1', payment: 'door' };

let server: TestServer;
/** For the pages that mean nothing without one. */
let queries: Record<string, string>;

beforeAll(async () => {
  // Only a sample agency has every page.
  server = await startServer({ sample: true });
  const [anna, ben, carl] = await addPeople(server.owner, ['Anna Sample', 'Ben Sample', 'Carl Sample']);
  queries = { '/person': `?id=${anna}`, '/interview': `?id=${anna}`, '/deck': `?profile=${anna}` };
  await swipe(server.owner, anna!, ben!);
  await swipe(server.owner, ben!, anna!);
  const customer = await server.owner.collection('customers').create({ profile: anna, status: 'active' });
  await server.owner
    .collection('suggestions')
    .create({ customer: customer.id, candidate: carl, chance: 0.4 });
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

// Between them, the two tours of an account see each page dark and light, on a phone and on a desk.
describe.each([
  { who: 'signed in', signedIn: true, look: DARK, viewport: PHONE },
  { who: 'signed in', signedIn: true, look: LIGHT, viewport: DESK },
  { who: 'signed out', signedIn: false, look: LIGHT, viewport: PHONE },
  { who: 'signed out', signedIn: false, look: DARK, viewport: DESK },
])('$who, in $look.theme, $viewport.width px wide', ({ signedIn, look, viewport }) => {
  let page: Awaited<ReturnType<typeof openPage>>;
  let requests: URL[] = [];
  const examined = new Set<string>();

  beforeAll(async () => {
    page = await openPage(`${server.url}/config.json`, { as: signedIn ? server.owner : undefined, viewport });
    const appState = JSON.stringify({ theme: JSON.stringify(look.theme), darkTheme: String(look.darkTheme) });
    await page.evaluate(
      (stored) => {
        localStorage.setItem('app-state', stored.appState);
        sessionStorage.setItem('sample-booking', stored.booking);
      },
      { appState, booking: JSON.stringify(BOOKING) },
    );
    page.on('request', (request) => requests.push(new URL(request.url())));
    page.on('console', (line) => {
      const { url } = line.location();
      // The browser asks for this icon by itself, for the bare file that was opened above.
      if (line.type() === 'error' && !url.endsWith('/favicon.ico'))
        page.problems.push(`${line.text()} ${url}`);
    });
    await page.goto(`${server.url}/documentation`);
    await page
      .locator(`html[data-theme=${look.theme}][data-mode=${look.darkTheme ? 'dark' : 'light'}] h1`)
      .waitFor();
  });
  afterAll(() => page.context().close());

  test.each(PAGE_PATHS)('%s', async (path) => {
    await page.evaluate(
      async (to) => {
        const [from, heading] = [location.pathname, document.querySelector('main h1')];
        history.pushState(null, '', to);
        // The last page stays while the next one's code loads, at first without the loading bar.
        do await new Promise(requestAnimationFrame);
        while (heading?.isConnected && location.pathname !== from);
      },
      path + (queries[path] ?? ''),
    );
    await eventually(async () => {
      expect(await page.locator('[aria-label="Loading the page"], main [aria-label=Loading]').count()).toBe(
        0,
      );
      expect(await page.locator('main h1').count()).toBe(1);
    });
    const shown = new URL(page.url()).pathname;
    const isPublic = /^\/(demo|documentation)/.test(path);
    if (isPublic) expect(shown).toBe(path);

    // Many addresses lead a guest to the one login page. The style guide differs for a guest only in its frame.
    const view = !signedIn && /^\/demo\/(?!pages\/landing)/.test(shown) ? '/demo' : shown;

    const seen = {
      errorScreens: await page
        .locator('[data-view$=error], [data-view=not-found], [data-view=access-denied]')
        .count(),
      sidewaysPx: await page.evaluate(() =>
        Math.max(
          ...[...document.querySelectorAll('html, main')].map((box) => box.scrollWidth - box.clientWidth),
        ),
      ),
      findings: examined.has(view) ? [] : await seriousFindings(page),
      problems: page.problems.splice(0),
      elsewhere: requests
        .filter(({ origin, protocol }) => protocol !== 'data:' && origin !== server.url)
        .map(String),
      apiCalls:
        isPublic && !signedIn
          ? requests.filter(({ pathname }) => pathname.startsWith('/api')).map(String)
          : [],
    };
    examined.add(view);
    requests = [];
    expect(seen).toEqual({
      errorScreens: 0,
      sidewaysPx: 0,
      findings: [],
      problems: [],
      elsewhere: [],
      apiCalls: [],
    });
  });
});

test('the cockpit loads none of the style guide’s code', async () => {
  const page = await openPage(`${server.url}/cockpit`, { as: server.owner });
  const guideFiles = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.includes('/style-guide.')).length,
    );
  await page.getByTestId('scene').waitFor();
  expect(await guideFiles()).toBe(0);
  await page.evaluate(() => history.pushState(null, '', '/demo/blocks'));
  await page.getByRole('heading', { name: 'Blocks' }).waitFor();
  expect(await guideFiles()).toBeGreaterThan(0);
});
