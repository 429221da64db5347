import { source as axeSource } from 'axe-core';
import type { Request } from 'playwright-core';
import { LISTS_API } from '@/protocol/lists';
import { closeBrowser, leaveApp, openPage, waitForConnection } from '../support/browser';
import { press } from '../support/calls';
import { eventually } from '../support/eventually';
import { addPeople, deleteRows, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
  // These fill a page, and no test changes them.
  await addPeople(server.owner, 32);
  page = await openPage(`${server.url}/config.json`, { as: server.owner });
});
afterEach(async () => {
  await leaveApp(page);
  await deleteRows(server.owner, 'profiles', 'name !~ "Sample %"');
  expect(page.problems.splice(0)).toEqual([]);
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

async function visit(to: string, title: string) {
  await page.mouse.move(0, 0);
  if (page.url().endsWith('/config.json')) await page.goto(server.url + to);
  else await page.evaluate((url) => history.pushState(null, '', url), to);
  await waitForConnection(page);
  await page.getByRole('heading', { level: 1, name: title }).waitFor();
}

const search = () => new URL(page.url()).search;
const rows = () => page.locator('main table > tbody > tr');
const cellsOf = async (row: number) =>
  (await rows().nth(row).locator('td').allTextContents()).slice(0, -1).map((text) => text.trim());
const expectRow = (row: number, cells: unknown[]) =>
  eventually(async () => expect((await cellsOf(row)).slice(0, cells.length)).toEqual(cells));
const create = (collection: string, values: object) => server.owner.collection(collection).create(values);

async function addRowToEachList() {
  const [anna, carl] = await addPeople(server.owner, ['Änna Sample', 'Carl Sample']);
  const customer = await create('customers', { profile: anna, status: 'active' });
  await create('suggestions', { customer: customer.id, candidate: carl });
  await swipe(server.owner, anna, carl);
  await swipe(server.owner, carl, anna);
}

test('profiles are paged and sorted on the server, by the URL, and Back retraces each step', async () => {
  await addPeople(server.owner, [
    { name: 'Änna Sample', birthDate: '1988-03-09', city: 'Berlin', heightCm: 171 },
    { name: 'Ben <b>Sample</b>', birthYear: 1970, status: 'paused' },
    'Carl Sample',
  ]);
  await visit('/library/profiles', 'Profiles');
  await page.getByText('1–30 of 35').waitFor();
  await press(page, 'Name');
  await expectRow(0, [
    'Änna Sample',
    expect.stringMatching(/^\d\d$/),
    '–',
    '–',
    'Berlin',
    '171 cm',
    'Active',
  ]);
  await expectRow(1, ['Ben <b>Sample</b>', expect.stringMatching(/^~\d\d$/), '–', '–', '–', '–', 'Paused']);
  expect(await rows().count()).toBe(30);

  await press(page, 'Next page');
  await page.getByText('31–35 of 35').waitFor();
  await expectRow(4, ['Sample 9', '–']);
  expect(search()).toBe('?sort=name&page=2');
  expect(await page.getByRole('button', { name: 'Next page' }).isDisabled()).toBe(true);

  await press(page, 'Name');
  await expectRow(0, ['Sample 9']);
  expect(search()).toBe('?sort=-name');
  await page.goBack();
  await page.getByText('31–35 of 35').waitFor();
  await page.goBack();
  await expectRow(0, ['Änna Sample']);

  await page.getByRole('link', { name: 'Paused' }).click();
  await page.getByText('1–1 of 1').waitFor();
});

test('a row opens its record, which follows changes and says when it is gone', async () => {
  const [dora] = await addPeople(server.owner, ['Dora Sample']);
  await visit('/library/profiles?sort=name', 'Profiles');
  await page.getByRole('row', { name: 'Dora Sample' }).getByRole('link', { name: 'Open' }).click();
  expect(search()).toBe(`?sort=name&open=${dora}`);
  await server.owner.collection('profiles').update(dora!, { occupation: 'Cellist' });
  await page.getByRole('dialog').getByText('Cellist').waitFor();
  await server.owner.collection('profiles').delete(dora!);
  await page.getByText('This profile was deleted').waitFor();
  await press(page, 'Close');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(search()).toBe('?sort=name');
});

test('the other four lists start empty and fill without a reload', async () => {
  const [anna, carl] = await addPeople(server.owner, ['Änna Sample', 'Carl Sample']);
  await visit('/library/customers', 'Customers');
  await page.getByText('No customers yet').waitFor();
  const customer = await create('customers', { profile: anna, status: 'active', termEnd: '2077-06-30' });
  await expectRow(0, ['Änna Sample', 'Active', '–', '–', '–', '–']);
  await rows().getByText('06/30/2077').waitFor();

  await visit('/library/suggestions', 'Suggestions');
  await page.getByText('No suggestions yet').waitFor();
  await create('suggestions', { customer: customer.id, candidate: carl, chance: 0.42 });
  await expectRow(0, ['Änna Sample', 'Carl Sample', '42%', 'Proposed']);

  await visit('/library/swipes', 'Swipes');
  await page.getByText('No swipes yet').waitFor();
  await swipe(server.owner, anna, carl);
  await expectRow(0, ['Änna Sample', 'Like', 'Carl Sample']);

  await visit('/library/matches', 'Matches');
  await page.getByText('No matches yet').waitFor();
  await swipe(server.owner, carl, anna);
  await expectRow(0, [
    ...(anna < carl ? ['Änna Sample', 'Carl Sample'] : ['Carl Sample', 'Änna Sample']),
    'Matched',
  ]);
});

function asksForFirstPage(request: Request, list: string) {
  if (!request.url().endsWith(LISTS_API.page.path)) return request.url().includes(`/${list}/records?page=1`);
  const { collection, page = 1 } = request.postDataJSON();
  return collection === list && page === 1;
}

test.each(['Profiles', 'Customers', 'Suggestions', 'Swipes', 'Matches'])(
  'the server accepts each sort of %s',
  async (title) => {
    await addRowToEachList();
    const list = title.toLowerCase();
    // A device of its own, since it remembers the columns.
    const desk = await openPage(`${server.url}/library/${list}?page=2`, { as: server.owner });
    await waitForConnection(desk);
    await desk.getByRole('button', { name: 'Columns' }).click();
    const columns = desk.getByRole('group', { name: 'Columns', exact: true }).getByRole('checkbox');
    await columns.first().waitFor();
    for (const column of await columns.all()) await column.check();
    await desk.keyboard.press('Escape');

    const headings = await desk.locator('th button').all();
    expect(headings.length).toBeGreaterThan(1);
    for (const heading of headings) {
      const reply = desk.waitForResponse((response) => asksForFirstPage(response.request(), list));
      await heading.click();
      expect((await reply).status()).toBe(200);
    }
    expect(desk.problems).toEqual([]);
    await desk.context().close();
  },
);

test('rows hold still under the pointer, and catch up when it leaves', async () => {
  const [ben, eva, fay] = await addPeople(server.owner, ['Ben Sample', 'Eva Sample', 'Fay Sample']);
  await swipe(server.owner, eva, ben, 'pass');
  await visit('/library/swipes', 'Swipes');
  await expectRow(0, ['Eva Sample', 'Pass']);
  await rows().first().hover();
  await swipe(server.owner, fay, ben, 'pass');
  await page.getByText('Changes wait while you point').waitFor();
  expect((await cellsOf(0))[0]).toBe('Eva Sample');
  await page.mouse.move(0, 0);
  await expectRow(0, ['Fay Sample', 'Pass']);
});

test('the feed tells an event as a sentence, with who did it', async () => {
  const [carl, gina] = await addPeople(server.owner, ['Carl Sample', 'Gina Sample']);
  const maria = await server.addUser('matchmaker', 'Maria Sample');
  await visit('/livefeed', 'Live feed');
  await swipe(maria, gina, carl);
  const { head } = await server.snapshot();
  const row = page.locator(`[data-testid=feed-row][data-seq="${head}"]`);
  await eventually(async () =>
    expect(await row.textContent()).toMatch(/^Gina Sample liked Carl Sample by Maria Sample/),
  );
  expect(await row.getByRole('link').last().getAttribute('href')).toBe(`/person?id=${carl}`);
});

test('home counts a swipe on the day it was made', async () => {
  const [carl, hana, ines] = await addPeople(server.owner, ['Carl Sample', 'Hana Sample', 'Ines Sample']);
  await visit('/', 'Today');
  const today = async () => Number(await page.getByTestId('today-swipes').getAttribute('data-value'));
  const before = (await server.snapshot()).totals.swipes;
  await eventually(async () => expect(await today()).toBe(before));
  await swipe(server.owner, hana, carl, 'pass', { at: '2020-01-01 12:00:00.000Z' });
  await swipe(server.owner, ines, carl, 'pass');
  // Her name alone is also in the line about her arrival.
  await page
    .getByRole('listitem')
    .filter({ hasText: /Ines Sample.*Carl Sample/ })
    .waitFor();
  await eventually(async () => expect(await today()).toBe(before + 1));
});

test.each([
  ['/', 'Today', 'main li'],
  ['/cockpit', 'Cockpit', '[data-testid=scene] figure'],
  ['/livefeed', 'Live feed', 'main li'],
  ['/library/profiles', 'Profiles', 'tbody a'],
])('axe finds nothing serious on %s', async (path, title, content) => {
  await addRowToEachList();
  await visit(path, title);
  await page.locator(content).first().waitFor();
  await page.evaluate(axeSource);
  const findings = await page.evaluate(`axe.run().then(({ violations }) => violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => id + ': ' + nodes[0].html))`);
  expect(findings).toEqual([]);
});
