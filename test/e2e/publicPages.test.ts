import { seriousFindings } from '../support/axe';
import { closeBrowser, openPage } from '../support/browser';
import { press } from '../support/calls';
import { eventually } from '../support/eventually';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;
const apiCalls: string[] = [];

beforeAll(async () => {
  server = await startServer();
  page = await openPage(`${server.url}/documentation`);
  page.on('request', (request) => request.url().includes('/api/') && apiCalls.push(request.url()));
});
afterEach(() => expect([...page.problems, ...apiCalls]).toEqual([]));
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

const goWithin = (to: string) => page.evaluate((url) => history.pushState(null, '', url), to);
const isAt = (address: string, on = page) => eventually(() => expect(on.url()).toBe(server.url + address));
const field = (label: string) => page.getByLabel(label, { exact: true });
const sees = (text: string) => page.getByText(text).first().waitFor();

async function choose(label: string, option: string) {
  await field(label).click();
  await page.getByTitle(option).click();
}

test('the booking checks each step, keeps its answers and returns to the first unfinished one', async () => {
  await page.goto(`${server.url}/demo/menu/payment`);
  await field('Name').fill('Rosa Berger');
  await isAt('/demo/menu');
  await field('Email').fill('rosa@');
  await press(page, 'Next');
  await sees('Must be an email address.');
  await field('Email').fill('rosa@example.com');
  await choose('Evening', 'Sunday');
  await press(page, 'Next');
  await field('A1').check();
  await press(page, 'Next');
  await choose('How to pay', 'With a voucher');
  await press(page, 'Next');
  await sees('The sample voucher is');
  await field('Voucher code').fill('sample-2468');
  await press(page, 'Next');
  await isAt('/demo/menu/confirmation');
  await page.reload();
  await press(page, 'Confirm the booking');
  await sees('no place was booked');
  expect(await page.locator('main dd').allTextContents()).toEqual([
    'Rosa Berger',
    'rosa@example.com',
    'Sunday: jazz brunch',
    'A1',
    'With a voucher',
    '€0',
  ]);

  // On Friday that seat is taken.
  await goWithin('/demo/menu');
  await choose('Evening', 'Friday');
  await goWithin('/demo/menu/confirmation');
  await isAt('/demo/menu/seat');
});

test('the sample list adds, searches, edits and deletes', async () => {
  await goWithin('/demo/pages/crud');
  await press(page, 'New profile');
  await press(page, 'Save');
  await sees('A profile needs a name');
  await field('Name').fill('Zoë Sample');
  await press(page, 'Save');
  await field('Search the sample profiles').fill('zoe');
  await press(page, 'Edit Zoë Sample');
  await field('Occupation').fill('Cellist');
  await press(page, 'Save');
  await eventually(async () =>
    expect(await page.locator('tbody tr').allTextContents()).toEqual([expect.stringContaining('Cellist')]),
  );
  await press(page, 'Delete Zoë Sample');
  await press(page, 'Delete');
  await sees('Nobody found');
});

test('a sample file is checked by the rules for a profile', async () => {
  await goWithin('/demo/file');
  await press(page, 'Try a sample file');
  await sees('Nobody under 18 can be stored.');
  expect(await page.getByText('To mend').count()).toBe(2);
});

test('a guest changes the theme, and a chart follows', async () => {
  await goWithin('/demo/chart');
  const marker = () => page.locator('.u-marker[style*=background]').first().getAttribute('style');
  const amber = await marker();
  await press(page, 'Appearance');
  await press(page, 'Violet');
  await eventually(async () => expect(await marker()).not.toBe(amber));
  await page.keyboard.press('Escape');
});

test('"g" and a letter opens a page, "?" the help sheet, and neither fires while typing', async () => {
  const desk = await openPage(`${server.url}/documentation`, { as: server.owner });
  const search = desk.getByLabel('Search the manual');
  await search.pressSequentially('gp?');
  expect(await search.inputValue()).toBe('gp?');
  await search.blur();
  await desk.keyboard.press('?');
  await desk.getByRole('dialog', { name: 'Keyboard shortcuts' }).getByText('Live feed').waitFor();
  expect(await seriousFindings(desk)).toEqual([]);
  await desk.keyboard.type('gf');
  await isAt('/livefeed', desk);
  expect(await desk.getByRole('dialog').count()).toBe(0);
  await desk.context().close();
});

test('offline, the landing page leads to a heading of the manual, which can be searched', async () => {
  const tablet = await openPage(`${server.url}/login`, {
    serviceWorkers: 'allow',
    viewport: { width: 390, height: 844 },
  });
  await tablet.waitForFunction(() => navigator.serviceWorker.controller);
  await tablet.context().setOffline(true);
  await tablet.goto(`${server.url}/demo/pages/landing`);
  await tablet.getByRole('link', { name: 'One command' }).click();
  await isAt('/documentation?page=command#verify', tablet);
  await tablet.locator('#verify:focus').waitFor();
  expect((await tablet.locator('#verify').boundingBox())!.y).toBeLessThan(100);

  await tablet.getByLabel('Search the manual').fill('WRITING offline');
  await tablet.getByRole('list', { name: 'Results' }).getByRole('link').first().click();
  await isAt('/documentation?page=tablet#writing-offline', tablet);

  const contents = tablet.locator('nav[aria-label=Manual] a[href^="/documentation"]:not([data-minor])');
  for (const link of await contents.all()) {
    await link.dispatchEvent('click');
    const title = (await link.textContent())!;
    await tablet.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
    expect([title, await tablet.getByRole('main').evaluate((main) => main.scrollWidth)]).toEqual([
      title,
      390,
    ]);
  }
  await tablet.context().close();
});
