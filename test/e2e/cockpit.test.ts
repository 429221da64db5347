import type { Page } from 'playwright-core';
import { getTokenPayload } from 'pocketbase';
import {
  closeBrowser,
  closePages,
  cutOff,
  expectServerTotals,
  openPage,
  totalsOn,
  waitForConnection,
} from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople, deleteRows, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { AGENCY_ID } from '@/domain/agency';
import { DAY_MS, HOUR_MS, toInstant } from '@/domain/time';

let server: TestServer;

/** A zone in which it is about noon, so that no test runs into midnight. */
function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

beforeAll(async () => {
  server = await startServer({ env: { MATCHDECK_TIME_ZONE: zoneAtNoon() } });
  await server.owner.collection('agency').update(AGENCY_ID, { startingSet: 'app' });
  // The shortest life that PocketBase allows.
  await server.admin.collections.update('displays', { authToken: { duration: 10 } });
});
afterEach(async () => {
  await closePages();
  for (const collection of ['alertRules', 'displays', 'profiles']) await deleteRows(server.admin, collection);
});
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const expectText = (testId: string, text: string, page: Page) =>
  eventually(async () => expect(await page.getByTestId(testId).textContent()).toContain(text));

async function choose(desk: Page, control: string, option: string) {
  await desk.getByRole('combobox', { name: control }).click();
  await desk.locator('.ant-select-item').getByText(option, { exact: true }).click();
}

/** An owner approves a new screen's code, and the screen opens the cockpit by itself. */
async function pairWall() {
  const wall = await openPage(`${server.url}/lobby`);
  const visited: string[] = [];
  wall.on('framenavigated', (frame) => visited.push(new URL(frame.url()).pathname));
  const code = await wall.getByTestId('pairing-code').textContent();
  const desk = await openPage(`${server.url}/displays?code=${code}`, { as: server.owner });
  await desk.getByLabel('Name', { exact: true }).fill('Reception');
  await desk.getByRole('button', { name: 'Approve' }).click();
  await waitForConnection(wall);
  await desk.getByRole('listitem', { name: 'Reception' }).getByText('Online').waitFor();
  function expectUntroubled() {
    expect(visited).not.toContain('/login');
    expect(wall.problems).toEqual([]);
  }
  return { wall, desk, expectUntroubled };
}

test('a wall counts today against last week, celebrates a match and shows an alert', async () => {
  const [a, b, c] = await addPeople(server.owner, 3);
  const { wall, desk, expectUntroubled } = await pairWall();
  await swipe(server.owner, a, c, 'pass', { at: toInstant(Date.now() - 7 * DAY_MS - HOUR_MS) });
  await swipe(server.owner, c, a, 'pass', { at: toInstant(Date.now() - 7 * DAY_MS + HOUR_MS) });
  await swipe(server.owner, a, b);
  await swipe(server.owner, b, a);
  await wall.getByTestId('celebration').waitFor();
  await expectText('headline-swipes', '2', wall);
  await expectText('headline-likeRate', '100%', wall);
  await expectText('earlier-swipes', 'vs 1 last', wall);

  const rule = { kind: 'above', figure: 'matches', threshold: 0, anyTime: true, note: 'Ring the bell' };
  const { id } = await server.owner.collection('alertRules').create(rule);
  await expectText('alert-banner', 'Matches today above 0', wall);
  await desk.getByRole('link', { name: 'Home' }).click();
  await expectText('alert-banner', 'Ring the bell', desk);
  await server.owner.collection('alertRules').delete(id);
  await wall.getByTestId('alert-banner').waitFor({ state: 'detached' });
  expectUntroubled();
});

test('a wall follows the owner’s scene and theme, and fits every screen, until it is revoked', async () => {
  const [a, b] = await addPeople(server.owner, 2);
  await swipe(server.owner, a, b);
  await swipe(server.owner, b, a);
  const { wall, desk, expectUntroubled } = await pairWall();
  for (const figure of ['swipes', 'introductions', 'atRisk'])
    await server.owner
      .collection('alertRules')
      .create({ kind: 'below', figure, threshold: 1000, anyTime: true });
  await expectText('alert-banner', 'and 1 more', wall);
  await choose(desk, 'Theme', 'Violet, light');
  await wall.locator('html[data-theme=vela-purple][data-mode=light]').waitFor();
  const [{ id }] = await server.owner.collection('displays').getFullList();
  for (const scene of ['rhythm', 'journey', 'pulse']) {
    await server.owner.collection('displays').update(id, { scene });
    await wall.locator(`[data-scene=${scene}]`).waitFor();
    for (const [width, height] of [
      [3840, 2160],
      [1080, 1920],
      [1920, 1080],
      [1280, 720],
    ]) {
      await wall.setViewportSize({ width, height });
      const overflow = () =>
        wall.$$eval('html, main, main section', (boxes) =>
          boxes.map((box) =>
            Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth),
          ),
        );
      await eventually(async () => expect(Math.max(...(await overflow()))).toBe(0));
    }
    await expectServerTotals(wall, server);
  }

  // Once revoked it is back in the lobby, and stays there after a restart.
  await desk.getByRole('button', { name: 'Revoke', exact: true }).click();
  await desk.getByRole('button', { name: 'Revoke it' }).click();
  await wall.getByTestId('pairing-code').waitFor();
  await wall.goto(`${server.url}/cockpit`);
  await wall.getByTestId('pairing-code').waitFor();
  expectUntroubled();
});

test('a wall outlives its token while the server is down, and is live again untouched', async () => {
  const [a, b, c] = await addPeople(server.owner, 3);
  await swipe(server.owner, a, b);
  const { wall, desk, expectUntroubled } = await pairWall();
  await desk.context().close();
  await expectServerTotals(wall, server);
  const before = await totalsOn(wall);
  await server.kill();
  await waitForConnection(wall, 'reconnecting');
  await eventually(async () => {
    const { token } = JSON.parse((await wall.evaluate('localStorage.pocketbase_auth')) as string);
    expect(getTokenPayload(token).exp * 1000).toBeLessThan(Date.now());
  });
  expect(await totalsOn(wall)).toEqual(before);
  expect(await wall.getByTestId('connection-state').textContent()).toMatch(/Not live data \d+ s old/);

  await server.restart();
  await swipe(server.owner, a, c);
  await waitForConnection(wall);
  await expectText('headline-swipes', '2', wall);
  await expectServerTotals(wall, server);

  // It also signs itself in when it is switched on with a dead token.
  const { model: record } = JSON.parse((await wall.evaluate('localStorage.pocketbase_auth')) as string);
  await wall.goto(`${server.url}/config.json`);
  await wall.evaluate(
    (stored) => localStorage.setItem('pocketbase_auth', stored),
    JSON.stringify({ token: 'dead', record }),
  );
  await wall.goto(`${server.url}/cockpit`);
  await waitForConnection(wall);
  await expectServerTotals(wall, server);
  expectUntroubled();
});

test('the day rolls over at the agency’s midnight', async () => {
  const [swiper, ...targets] = await addPeople(server.owner, 4);
  for (const target of targets) await swipe(server.owner, swiper, target);
  const page = await openPage(`${server.url}/config.json`, { as: await server.addDisplay() });
  await page.clock.install();
  await page.goto(`${server.url}/cockpit`);
  await expectText('headline-swipes', '3', page);
  await cutOff(page);
  await page.clock.fastForward(11 * HOUR_MS - 10 * 60_000);
  await eventually(async () => expect(await page.getByTestId('clock').textContent()).toMatch(/ 2[23]:\d\d$/));
  await expectText('headline-swipes', '3', page);
  await page.clock.fastForward(2 * HOUR_MS);
  await expectText('headline-swipes', '0', page);
  await expectServerTotals(page, server);
});

test('a wall that has ended on the error screen finds its own way back', async () => {
  const page = await openPage(`${server.url}/config.json`, { as: await server.addDisplay() });
  const entry = await (await fetch(server.url)).text();
  await page.clock.install();
  await page.route(
    ({ pathname }) => /^\/assets\/.*\.js$/.test(pathname) && !entry.includes(pathname),
    (request) => request.abort(),
  );
  await page.goto(`${server.url}/cockpit`, { waitUntil: 'commit' });
  await page.getByRole('heading', { name: 'This page could not be shown' }).waitFor();
  await page.unrouteAll();
  // Its wait begins once it has connected, which the error screen does not show.
  await eventually(async () => {
    await page.clock.fastForward(30_000);
    await page.getByTestId('clock').waitFor({ timeout: 3000 });
  });
  await expectServerTotals(page, server);
});

test('a wall that a stored reply crashes drops its offline copy, and comes back', async () => {
  const page = await openPage(`${server.url}/cockpit`, { as: await server.addDisplay() });
  const spoilStoredFigures = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('matchdeck');
          opening.onsuccess = () => {
            const transaction = opening.result.transaction('copies', 'readwrite');
            const reading = transaction.objectStore('copies').openCursor();
            reading.onsuccess = () => {
              const copy = reading.result?.value;
              if (copy) reading.result!.update({ ...copy, lastFigures: { alerts: 'no list' } });
              transaction.oncomplete = () => resolve(copy !== undefined);
            };
          };
        }),
    );
  await page.getByTestId('clock').waitFor();
  await eventually(async () => expect(await spoilStoredFigures()).toBe(true));
  // Once more from outside the app, which may have saved over it.
  await page.goto(`${server.url}/config.json`);
  await spoilStoredFigures();

  await page.clock.install();
  await page.goto(`${server.url}/cockpit`);
  await page.getByRole('heading', { name: 'This page could not be shown' }).waitFor();
  await eventually(async () => {
    await page.clock.fastForward(30_000);
    await page.getByTestId('clock').waitFor({ timeout: 3000 });
  });
  await expectServerTotals(page, server);
});
