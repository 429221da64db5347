import { samplePerson } from '@/cli/sample/person';
import { Random } from '@/cli/sample/random';
import { closeBrowser, leaveApp, openPage, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople, deleteRows } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;
let customer: string;

const consent = [{ purpose: 'matchmaking', given: true, at: '2025-01-01 00:00:00.000Z', source: 'form' }];
const FITTING = { consent, city: 'Oslo', location: { lat: 59.91, lon: 10.75 }, heightCm: 185, smoking: 'no' };

beforeAll(async () => {
  server = await startServer();
  const random = new Random('pool');
  const [profile] = await addPeople(server.owner, [
    { name: 'Cleo Customer', consent },
    { ...FITTING, name: 'Tall Sample', birthYear: 1980, occupation: 'Pilot' },
    { ...FITTING, name: 'Unasked Sample', consent: [], smoking: '' },
    { ...FITTING, name: 'Short Sample', heightCm: 170 },
    { ...FITTING, name: 'Smoking Sample', smoking: 'yes' },
    ...Array.from({ length: 30 }, (_, serial) => ({
      ...samplePerson(random, serial, Date.now()),
      consent,
      status: 'active',
    })),
  ]);
  customer = (await server.owner.collection('customers').create({ profile })).id;
  page = await openPage(`${server.url}/config.json`, { as: server.owner });
});
afterEach(async () => {
  await leaveApp(page);
  await deleteRows(server.owner, 'suggestions');
  expect(page.problems.splice(0)).toEqual([]);
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

async function visit(to: string) {
  await page.goto(server.url + to);
  await waitForConnection(page);
}

const button = (name: string) => page.getByRole('button', { name, exact: true });
const field = (label: string) => page.getByLabel(label, { exact: true });
const offered = (title: string) =>
  page.locator(`.ant-select-dropdown:not(.ant-select-dropdown-hidden) [title^="${title}"]`).first().click();
const expectTexts = (selector: string, texts: string[]) =>
  eventually(async () => expect((await page.locator(selector).allTextContents()).sort()).toEqual(texts));

async function addFilter(name: string) {
  await button('Filters').click();
  await field('Find a field').fill(name);
  await field('Find a field').press('Enter');
  await field('Find a field').waitFor({ state: 'hidden' });
}

test('the pool is asked by height, habit and radius, and those ticked are shortlisted', async () => {
  await visit('/library/profiles');
  await addFilter('Height');
  await field('Height from').fill('180');
  await addFilter('Smokes');
  await field('Condition on Smokes').click();
  await offered('is none of');
  await page.getByRole('checkbox', { name: 'Yes' }).click();
  await addFilter('Distance');
  await field('Radius').fill('30');
  await field('Place').fill('Oslo');
  await offered('Oslo');
  await expectTexts('main tbody bdi', ['Tall Sample', 'Unasked Sample']);
  await page.reload();
  await button('Distance within 30 km of Oslo').waitFor();
  await expectTexts('main tbody bdi', ['Tall Sample', 'Unasked Sample']);

  await field('Select all on this page').check();
  await button('Shortlist for…').click();
  await page.getByRole('combobox', { name: 'Customer' }).fill('cleo');
  await page.locator('.ant-select-item-option', { hasText: 'Cleo Customer' }).click();
  await button('Shortlist').click();
  await page.getByText('Shortlisted 1 profile for Cleo Customer').waitFor();
  await page.getByText('has no consent to matchmaking on record').waitFor();
  await page.keyboard.press('Escape');
});

test('typed text filters the list, and is in no address', async () => {
  await visit('/library/profiles');
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  await addFilter('Name');
  await field('Name contains').fill('smoking');
  await expectTexts('main tbody bdi', ['Smoking Sample']);
  expect([page.url(), ...urls].join()).not.toContain('smoking');
  await button('Remove the filter Name').click();
  await field('Search profiles').fill('custoner');
  await page.getByText('These names differ by one letter').waitFor();
  await expectTexts('main tbody bdi', ['Cleo Customer']);
});

test('the workbench goes on past 20, and keeps its filters while candidates are compared', async () => {
  await visit(`/library/suggestions?for=${customer}`);
  const best = page.getByRole('region', { name: 'Best candidates' });
  await best.getByText('The best 20').waitFor();
  await button('Show more').click();
  await best.getByText(/^3\d in all$/).waitFor();
  await addFilter('City');
  await page.getByRole('checkbox', { name: 'Oslo' }).click();
  await best.getByText('In the whole pool: 4 profiles').waitFor();
  await page.keyboard.press('Escape');
  await best.getByRole('link', { name: /Short Sample\s*Oslo/ }).click();
  await page.waitForURL(/with=.*city=Oslo/);
  await best.getByText('3 in all').waitFor();
});
