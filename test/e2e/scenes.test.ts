import type { Page } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { MOST_TILES } from '@/domain/cockpit/scene';
import { WEEKDAYS } from '@/domain/openingHours';
import { HOUR_MS, MINUTE_MS } from '@/domain/time';
import { closeBrowser, closePages, cutOff, openPage, waitForConnection } from '../support/browser';
import { addMatch } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPeople, deleteRows, swipe } from '../support/records';
import { addScene, crowdedScene, number, OVERFLOW, showOn } from '../support/scenes';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let display: PocketBase;

beforeAll(async () => {
  // Noon on a Wednesday, there.
  server = await startServer({ settableClock: true, env: { MATCHDECK_TIME_ZONE: 'Asia/Tokyo' } });
  server.setClock('2027-04-14T03:00:00Z');
  display = await server.addDisplay();
});
afterEach(async () => {
  await closePages();
  for (const collection of ['scenes', 'alertRules', 'profiles']) await deleteRows(server.admin, collection);
  await server.owner.collection('displays').update(display.authStore.record!.id, { scenes: [], slots: [] });
});
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const expectText = (page: Page, testId: string, text: string) =>
  eventually(async () => expect(await page.getByTestId(testId).textContent()).toContain(text));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function choose(page: Page, control: string, option: string) {
  await page.getByRole('combobox', { name: control, exact: true }).click();
  await page.locator('.ant-select-dropdown:visible').getByText(option, { exact: true }).click();
}

async function addDates(count: number) {
  const people = await addPeople(server.owner, 2 * count);
  for (let pair = 0; pair < count; pair += 1) {
    const match = await addMatch(server.owner, people[2 * pair], people[2 * pair + 1]);
    await match.update({ stage: 'introduced' });
    await match.update({ stage: 'date set', dateAt: '2027-04-16 10:00:00.000Z' });
  }
}

const headlinesOn = (page: Page) =>
  page.$$eval('[data-testid^=headline-]', (all) =>
    all.map((one) => one.getAttribute('data-testid')!.slice(9)),
  );

test('an owner composes a scene beside its preview, and a display shows it live', async () => {
  await addDates(4);
  const wall = await openPage(`${server.url}/cockpit`, { as: display });
  const desk = await openPage(`${server.url}/scenes`, { as: server.owner });
  await button(desk, 'New scene').click();
  await button(desk, 'Add a tile').click();
  await desk.getByRole('menuitem', { name: 'A number' }).click();
  await choose(desk, 'Figure', 'Dates booked');
  await desk.getByLabel('Monthly target').fill('1.000');
  await desk.getByText('in digits only').waitFor();
  await desk.getByLabel('Monthly target').fill('30');
  await expectText(desk, 'headline-datesBooked', '4');
  await desk.getByText('For staff', { exact: true }).click();
  await expectText(desk, 'target-datesBooked', '4 of 30 this month 9 behind');
  await desk.getByText('Portrait').click();
  await desk.locator('[data-shape=upright]').waitFor();

  await button(desk, 'Dates booked this week Number').click();
  await button(desk, 'Move Dates booked this week').press('Space');
  await desk.getByText('Place 2 of 2.').waitFor({ state: 'attached' });
  // The keyboard's sensor starts to listen a moment after the tile is picked up.
  await eventually(async () => {
    await desk.keyboard.press('ArrowUp');
    await desk.getByText('Place 1 of 2.').waitFor({ state: 'attached', timeout: 1000 });
  });
  await desk.keyboard.press('Space');
  await eventually(async () => expect(await headlinesOn(desk)).toEqual(['datesBooked', 'introductions']));
  await button(desk, 'Move Dates booked this week').hover();
  await desk.mouse.down();
  const { x, y } = (await button(desk, 'Move Introductions this week').boundingBox())!;
  await desk.mouse.move(x + 10, y + 25, { steps: 5 });
  await desk.getByText('Place 2 of 2.').waitFor({ state: 'attached' });
  await desk.mouse.up();
  await eventually(async () => expect(await headlinesOn(desk)).toEqual(['introductions', 'datesBooked']));

  await desk.getByLabel('Heading on the wall').fill('Our week');
  await desk.getByLabel('Name', { exact: true }).fill('For Anna');
  await button(desk, 'Save the scene').click();
  await desk.getByRole('listitem', { name: 'For Anna' }).waitFor();
  await desk.getByRole('link', { name: 'Displays' }).click();
  await button(desk, 'Schedule').click();
  await choose(desk, 'Show', 'For Anna');
  await desk.getByText('Schedule of Wall').click();
  await button(desk, 'Save the schedule').click();

  await wall.getByRole('heading', { name: 'Our week' }).waitFor();
  await expectText(wall, 'target-datesBooked', '4 of 30 this month 9 behind');
  await addDates(1);
  await expectText(wall, 'target-datesBooked', '5 of 30 this month 8 behind');
  const [a, b] = await addPeople(server.owner, 2);
  await swipe(server.owner, a, b, 'pass');
  await swipe(server.owner, b, a);
  await eventually(async () =>
    expect((await wall.locator('[aria-label=Latest] li span').allTextContents()).slice(0, 2)).toEqual([
      'Someone liked a profile',
      'Someone joined the pool',
    ]),
  );
  expect(await wall.content()).not.toContain('Anna');

  await desk.getByRole('link', { name: 'Scenes', exact: true }).click();
  await button(desk, 'More for For Anna').click();
  await desk.getByRole('menuitem', { name: 'Delete' }).click();
  await desk.getByText('It is taken off Wall.').waitFor();
  await button(desk, 'Delete it').click();
  await wall.getByRole('heading', { name: 'Cockpit' }).waitFor();
  expect([...wall.problems, ...desk.problems]).toEqual([]);
});

test('a display says "<5" of a breakdown that covers one couple', async () => {
  const [a, b] = await addPeople(server.owner, 2);
  const match = await addMatch(server.owner, a, b);
  await match.update({ stage: 'introduced' });
  await match.update({ stage: 'met' });
  await showOn(server.owner, display, [await addScene(server.owner, [number('meetings')])]);
  await expectText(await openPage(`${server.url}/cockpit`, { as: display }), 'headline-meetings', '<5');
});

test('a chart of a rate has a flat bar for 0%, and none for a day without data', async () => {
  const [a, b] = await addPeople(server.owner, 2);
  await swipe(server.owner, a, b, 'pass');
  const scene = await addScene(server.owner, [number('likeRate', 'week', { form: 'chart' })]);
  const page = await openPage(`${server.url}/cockpit?scene=${scene}`, { as: server.owner });
  await page.locator('[title$="Like rate: 0%"] i').waitFor();
  expect(await page.locator('[title$="Like rate: no data"]').count()).toBe(6);
  expect(await page.getByTestId('scene').locator('i').count()).toBe(1);
  expect(await page.getByText('Nothing in this time').count()).toBe(0);
});

test('a display keeps to its schedule by the agency’s clock, and says when its figures are old', async () => {
  const [day, evening] = [
    await addScene(server.owner, [number('pitches')]),
    await addScene(server.owner, [number('likes')]),
  ];
  const slots = [{ days: WEEKDAYS, from: '18:00', to: '23:00', scenes: [evening] }];
  await server.owner.collection('displays').update(display.authStore.record!.id, { scenes: [day], slots });
  const wall = await openPage(`${server.url}/config.json`, { as: display });
  await wall.clock.install();
  await wall.goto(`${server.url}/cockpit`);
  await expectText(wall, 'headline-pitches', '0');
  await cutOff(wall);
  await wall.clock.fastForward(6 * HOUR_MS + MINUTE_MS);
  await wall.locator(`[data-scene="${evening}"]`).waitFor();
  await wall.clock.fastForward(5 * HOUR_MS);
  await wall.locator(`[data-scene="${day}"]`).waitFor();

  // The log is back, and the board is not.
  await wall.unrouteAll();
  await wall.route('**/board*', (route) => route.abort());
  await waitForConnection(wall);
  server.setClock('2027-04-14T03:30:00Z');
  await addPeople(server.owner, 1);
  await eventually(async () =>
    expect(await wall.getByTestId('connection-state').textContent()).toMatch(
      /Not live some figures \d+ min old/,
    ),
  );
});

test('a wall keeps counting today when its own clock is put right', async () => {
  // At the start of a minute, so that the next one comes too late to mend the count.
  const now = '2027-04-14T03:40:00Z';
  server.setClock(now);
  const [a, b] = await addPeople(server.owner, 2);
  await showOn(server.owner, display, [await addScene(server.owner, [number('swipes', 'today')])]);
  const wall = await openPage(`${server.url}/config.json`, { as: display });
  await wall.clock.install({ time: '2020-01-01T00:00:00Z' });
  await wall.goto(`${server.url}/cockpit`);
  await swipe(server.owner, a, b);
  await expectText(wall, 'headline-swipes', '1');
  await wall.clock.setSystemTime(now);
  await swipe(server.owner, b, a, 'pass');
  await expectText(wall, 'headline-swipes', '2');
});

test('any number of tiles fits 720p, 4K and portrait, with long titles, large numbers and alerts', async () => {
  for (const figure of ['swipes', 'introductions', 'atRisk'])
    await server.owner
      .collection('alertRules')
      .create({ kind: 'below', figure, threshold: 1000, anyTime: true });
  const id = await addScene(server.owner, [number('likes')]);
  await showOn(server.owner, display, [id]);
  const wall = await openPage(`${server.url}/config.json`, { as: display });
  // No test could store that many rows, so the counters are blown up on their way.
  await wall.route('**/snapshot*', async (route) => {
    const snapshot = await (await route.fetch()).json();
    const quarter = Math.floor(snapshot.now / (15 * MINUTE_MS)) * 15;
    const activity = ['swipes', 'likes', 'introductions'].flatMap((name) =>
      [0, 15].map((days) => [name, 15, quarter - days * 1440, 98_765_432 / (days ? 8 : 1)]),
    );
    await route.fulfill({ json: { ...snapshot, activity } });
  });
  await wall.goto(`${server.url}/cockpit`);

  const counts = [0, 1, 2, 3].flatMap((large) =>
    [...new Set([large ? 0 : 1, 3, 5, MOST_TILES.inAll - large])].map((numbers) => [numbers, large]),
  );
  for (const [numbers, large] of counts) {
    const heading = `${numbers} numbers, ${large} large tiles, a long heading`;
    await server.owner
      .collection('scenes')
      .update(id, { heading: heading.slice(0, 40), tiles: crowdedScene(numbers, large) });
    await wall.getByRole('heading', { name: heading.slice(0, 30) }).waitFor();
    for (const [width, height] of [
      [3840, 2160],
      [1080, 1920],
      [1280, 720],
    ]) {
      await wall.setViewportSize({ width, height });
      await eventually(async () =>
        expect([heading, width, await wall.evaluate(OVERFLOW)]).toEqual([heading, width, 0]),
      );
    }
  }
  expect(await wall.getByTestId('headline-swipes').textContent()).toBe('98,765,432');
});
