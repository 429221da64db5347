import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { yearOf } from '@/domain/time';
import { closeBrowser, closePages, openPage } from '../support/browser';
import { press } from '../support/calls';
import { day } from '../support/desk';
import { eventually } from '../support/eventually';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterEach(closePages);
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const profiles = async () => (await server.snapshot()).totals.profiles;
const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function saved(page: Page, action: Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action]);
  return readFileSync(await download.path());
}

test('twelve form answers: nine new, two known and a minor; then again; then undone', async () => {
  const others = await profiles();
  await server.owner.collection('profiles').create({ name: 'Sample 0', email: 's0@example.com' });
  await server.owner.collection('profiles').create({ name: 'Sample 1', phone: '+493023125001' });
  const answers = Array.from(
    { length: 11 },
    (_, n) => `Sample ${n},s${n}@example.com,+49 30 2312500${n},04/03/1985,Köln`,
  );
  const minor = `Sample Minor,,,01/01/${yearOf(day()) - 17},Köln`;
  const file = Buffer.from(
    ['Your name,Email address,Phone,Date of birth,City', ...answers, minor].join('\n'),
    'latin1',
  );
  const page = await openPage(`${server.url}/import`, { as: server.owner });

  async function preview() {
    await choose(page, 'answers.csv', file);
    await page.getByText('It is not UTF-8 text.').waitFor();
    await page.getByLabel('Encoding').click();
    await page.getByTitle('Western European (Windows)').click();
    await page.getByText('Date of birth has “04/03/1985”').waitFor();
    expect(await page.getByRole('button', { name: 'Preview', exact: true }).isDisabled()).toBe(true);
    await page.getByText('Day first').click();
    await press(page, 'Preview');
  }

  await preview();
  await press(page, '2 Updated');
  await page.getByText('Known by phone. Changes email, birth date and city.').waitFor();
  await press(page, '1 Skipped');
  await page.getByText('Nobody under 18 can be stored.').waitFor();
  await press(page, '9 New');
  await page.getByText('Born 1985-03-04, Köln').first().waitFor();
  expect(String(await saved(page, press(page, 'Save the skipped rows')))).toMatch(/under 18.*Sample Minor/);
  expect(await profiles()).toBe(others + 2);

  await press(page, 'Import 11 rows');
  await page.getByText('The import is done.').waitFor();
  expect(await server.owner.collection('profiles').getFirstListItem('name = "Sample 5"')).toMatchObject({
    birthDate: '1985-03-04',
    city: 'Köln',
    location: { lat: expect.closeTo(50.9, 1), lon: expect.closeTo(6.95, 1) },
  });
  await press(page, 'Import another file');
  await preview();
  await press(page, '12 Skipped');
  expect(await profiles()).toBe(others + 11);

  await press(page, 'Back');
  await press(page, 'Choose another file');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'answers.csv' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await press(page, 'Undo the import');
  await page.getByText('Changes undone: 11.').waitFor();
  expect([await profiles(), page.problems]).toEqual([others + 2, []]);
});

test('a filtered list is exported whole, is logged, and imports back as it is', async () => {
  const paused = Array.from({ length: 620 }, (_, n) => ({
    ...{ name: `=Sample ${n}`, phone: `+4930231${25100 + n}`, status: 'paused' },
    // Large enough for the workbook to be packed and unpacked in workers of the library's own.
    bio: Array.from({ length: 200 }, (_, word) => ((n + 1) * (word + 1) * 7919).toString(36)).join(' '),
  }));
  await server.owner.send('/api/matchdeck/ingest', { method: 'POST', body: { profiles: paused } });
  const page = await openPage(`${server.url}/library/profiles`, { as: server.owner });
  await page.getByRole('link', { name: 'Paused', exact: true }).click();
  const exported = async (name: string) => {
    await press(page, 'Export');
    return saved(page, page.getByRole('menuitem', { name }).click());
  };

  const lines = String(await exported('CSV file'))
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(621);
  expect(lines).toContainEqual(expect.stringContaining(`"'=Sample 7",,"'+493023125107"`));
  const workbook = await exported('Excel workbook');
  await eventually(async () =>
    expect(await server.owner.collection('exports').getFullList({ sort: 'created' })).toMatchObject([
      { list: 'profiles', format: 'csv', rows: 620 },
      { list: 'profiles', format: 'xlsx', rows: 620 },
    ]),
  );

  await page.getByRole('link', { name: 'Live feed', exact: true }).click();
  await page.getByTestId('feed-row').first().waitFor();
  await saved(page, press(page, 'Export CSV'));
  expect(await server.owner.collection('exports').getFirstListItem('list = "events"')).toMatchObject({
    format: 'csv',
  });

  await page.goto(`${server.url}/import`);
  await choose(page, 'profiles.xlsx', workbook);
  await press(page, 'Preview');
  await press(page, '620 Skipped');
  await press(page, '0 Warnings');
  expect(page.problems).toEqual([]);
});

test('a zip of photos goes through the wizard, and is scaled on its way', async () => {
  const profiles = server.owner.collection('profiles');
  const { id } = await profiles.create({ name: 'Portia Sample' });
  const page = await openPage(`${server.url}/import`, { as: server.owner });
  await page.setViewportSize({ width: 2000, height: 1000 });
  await page.getByText('Photos', { exact: true }).click();
  const jpeg = await page.screenshot({ type: 'jpeg' });
  await choose(page, 'photos.zip', Buffer.from(zipSync({ 'portia_sample.jpg': jpeg, 'IMG_0001.jpg': jpeg })));
  await press(page, 'Preview');
  await press(page, '1 Skipped');
  await page.getByText('No profile has its name').waitFor();
  await press(page, 'Import 1 file');
  await page.getByText('The import is done.').waitFor();

  const stored = await profiles.getOne(id);
  const url = server.owner.files.getURL(stored, stored.photos[0], {
    token: await server.owner.files.getToken(),
  });
  const width = async (from: string) => (await createImageBitmap(await (await fetch(from)).blob())).width;
  expect(await page.evaluate(width, url)).toBe(1600);
  await profiles.delete(id);
});
