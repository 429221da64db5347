// A figure equals its list.
import { readFileSync } from 'node:fs';
import { closeBrowser, leaveApp, openPage, waitForConnection } from '../support/browser';
import { addCustomer, addMatch, addPackage } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
  const { owner } = server;
  const crowd = Array.from({ length: 582 }, (_, n) => ({ name: `Crowd Sample ${n}`, gender: 'woman' }));
  const people = await addPeople(owner, crowd);
  await addPeople(owner, [{ name: 'Trio One', tags: ['gala'] }, 'Trio Two', 'Trio Three']);
  const { profile } = await addCustomer(await server.addUser('matchmaker'), 'Anna Sample', {
    package: (await addPackage(owner)).id,
  });
  const paths = [['introduced'], ['introduced', 'met'], ['introduced', 'met', 'relationship'], []];
  for (const [index, stages] of paths.entries()) {
    const match = await addMatch(owner, profile, people[index]!);
    for (const stage of stages) await match.update({ stage });
  }
  page = await openPage(`${server.url}/config.json`, { as: owner });
});
afterEach(async () => {
  await leaveApp(page);
  expect(page.problems.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const visit = (to: string) => page.goto(server.url + to);
const button = (name: string) => page.getByRole('button', { name, exact: true });
const expectRange = (range: string) => page.getByText(range, { exact: true }).waitFor();

test.each([
  ['[data-testid=funnel-introductions]', 3, /library\/matches/],
  ['[data-testid=funnel-meetings]', 2, /library\/matches/],
  ['[aria-label=Customers] li data', 3, /reports/],
])('%s opens as many rows as it says', async (selector, rows, list) => {
  await visit('/cockpit?scene=journey');
  await page.locator(`${selector}[value="${rows}"]`).click();
  await page.waitForURL(list);
  await expectRange(`1–${rows} of ${rows}`);
});

test('a filtered list has a total, and the export of a search has every row', async () => {
  await visit('/library/profiles?gender=woman');
  await expectRange('1–30 of 582');
  await visit('/library/profiles');
  await expectRange('1–30 of 586');
  await page.getByLabel('Search profiles').fill('crowd');
  await expectRange('1–30 of 582');
  await button('Export').click();
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('CSV file').click()]);
  expect(new Set(readFileSync(await file.path(), 'utf8').match(/Crowd Sample \d+/g)).size).toBe(582);
});

test('a bulk change counts the rows that it changed', async () => {
  await visit('/library/profiles');
  await page.getByLabel('Search profiles').fill('trio');
  await expectRange('1–3 of 3');
  await page.getByLabel('Select all on this page').check();
  await button('Tags').click();
  await page.getByLabel('Tag', { exact: true }).fill('gala');
  await page.getByLabel('Tag', { exact: true }).blur();
  await button('Remove tag').click();
  await page.getByText('Removed the tag from 1 of 3 profiles').waitFor();
});

test('a replayed moment is in the address, and its figures open no list of today', async () => {
  const at = new Date().toISOString();
  const moment = () => new URL(page.url()).searchParams.get('at');
  await visit(`/cockpit?at=${at}`);
  await waitForConnection(page, 'replaying');
  expect(await page.locator('a [data-testid=total-profiles]').count()).toBe(0);
  await page.getByRole('link', { name: 'Results' }).click();
  await eventually(() => expect([page.url().includes('results'), moment()]).toEqual([true, at]));
  await button('Back to live').click();
  await eventually(() => expect(moment()).toBeNull());
  await page.locator('a [data-testid=total-profiles]').waitFor();
});

test.each(['', '29,5'])('an alert’s limit of "%s" is refused', async (typed) => {
  await visit('/alerts');
  await button('New rule').click();
  await page.getByText('Too high').click();
  await page.getByLabel('Raise it above').fill(typed);
  await button('Save the rule').click();
  await page.getByText('Must be a whole number from 0').waitFor();
  await button('Cancel').click();
  expect(await server.owner.collection('alertRules').getFullList()).toEqual([]);
});
