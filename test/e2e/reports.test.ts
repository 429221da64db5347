import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { AGENCY_ID } from '@/domain/agency';
import { closeBrowser, closePages, openPage } from '../support/browser';
import { press, seeText } from '../support/calls';
import { addCustomer, addPackage } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';

const MARCH = '/reports?from=2025-03-01&to=2025-03-31';

let server: TestServer;
let ada: { id: string; profile: string };

beforeAll(async () => {
  server = await startServer();
  const { owner } = server;
  await owner.collection('agency').update(AGENCY_ID, { currency: 'EUR' });
  const classic = await addPackage(owner, { name: 'Classic', price: 120_000 });
  const signature = await addPackage(owner, { name: 'Signature', price: 300_050 });
  ada = await addCustomer(owner, '=Ada Sample', { package: classic.id, soldOn: '2025-03-01' });
  await addCustomer(owner, 'Ben Sample', { package: signature.id, soldOn: '2025-03-31' });
  await addCustomer(owner, 'Cy Sample', { package: classic.id, soldOn: '2025-02-28' });
  await owner.collection('profiles').update(ada.profile, {
    gender: 'woman',
    seeking: ['man'],
    city: 'Bern',
    preferences: [{ criterion: 'age', weight: 'must', min: 36, max: 40 }],
  });
  await addPeople(owner, [{ name: 'Dee Sample' }]);
});
afterEach(closePages);
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

const open = (path: string, as = server.owner) => openPage(server.url + path, { as });
const figure = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const expectRows = (drawer: Locator, names: string[]) =>
  eventually(async () =>
    expect(await drawer.locator('tbody td:first-child bdi').allTextContents()).toEqual(names),
  );

async function exported(page: Page, scope: Page | Locator) {
  await press(scope, 'Export');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV file' }).last().click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

test('a number opens exactly its rows, follows the log, and exports', async () => {
  const page = await open(MARCH);
  const drawer = page.getByRole('dialog');
  await seeText(page, 'March 2025, against February 2025');
  await figure(page, 'Sales').getByText('€4,200.50').click();
  await expectRows(drawer, ['Ben Sample', '=Ada Sample']);
  await seeText(drawer, 'What was sold and renewed');
  const rows = await exported(page, drawer);
  expect(rows).toContain('2025-03-31,Ben Sample,,Signature,3000.50,');
  expect(rows).toContain(`2025-03-01,"'=Ada Sample",,Classic,1200.00,`);
  expect(await server.owner.collection('exports').getFullList()).toMatchObject([
    { list: 'report rows', rows: 2 },
  ]);

  await page.goBack();
  await figure(page, 'Sales').getByText('was €1,200').click();
  await expectRows(drawer, ['Cy Sample']);
  await press(drawer, 'Close');
  await page
    .getByRole('figure', { name: 'Sales by day' })
    .getByRole('link', { name: 'Mar 30' })
    .press('ArrowRight');
  await page.keyboard.press('Enter');
  await expectRows(drawer, ['Ben Sample']);
  await press(drawer, 'Close');

  await page.getByRole('link', { name: 'Package', exact: true }).click();
  await page
    .getByRole('row', { name: /^Classic/ })
    .getByRole('link')
    .first()
    .click();
  await expectRows(drawer, ['=Ada Sample']);
  await press(drawer, 'Close');
  await page.getByRole('link', { name: '1 waiting', exact: true }).click();
  await expectRows(drawer, ['=Ada Sample']);
  await seeText(drawer, 'Men who seek women, 35–44');
  await press(drawer, 'Close');

  await server.owner.collection('payments').create({ customer: ada.id, amount: 45_000, at: '2025-03-10' });
  await seeText(figure(page, 'Cash'), '€450');
  await page.getByLabel('Only this package').selectOption({ label: 'Signature' });
  await seeText(figure(page, 'Sales'), '€3,000.50');
  expect(await exported(page, page)).toContain('Sales,chosen,2025-03-01,2025-03-31,Signature,,,3000.50,EUR,');
  expect(page.problems).toEqual([]);
});

test('a long list is read page by page, and paper gets the report alone, in light colours', async () => {
  await addPeople(
    server.owner,
    Array.from({ length: 50 }, (_, n) => ({ name: `Sample ${n}` })),
  );
  const page = await open(`${MARCH}&open=profiles`);
  await seeText(page, '1–50 of 54');
  await press(page, 'Next page');
  await seeText(page, '51–54 of 54');
  await eventually(async () => expect(await page.getByRole('dialog').locator('tbody tr').count()).toBe(4));

  const mode = () => page.locator('html').getAttribute('data-mode');
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await page.locator('body').innerText()).toMatch(
    /^[^\n]*March 2025\s+Against February 2025[^]*€4,200.50[^]*What the figures count/,
  );
  expect(await mode()).toBe('light');
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  expect(await mode()).toBe('dark');
});

test('a viewer sees no amount, and cannot export people', async () => {
  const page = await open(`${MARCH}&open=packagesSold`, await server.addUser('viewer'));
  const drawer = page.getByRole('dialog');
  await expectRows(drawer, ['Ben Sample', '=Ada Sample']);
  expect(await drawer.getByRole('button', { name: 'Export' }).count()).toBe(0);
  expect(await page.locator('body').innerText()).not.toContain('€');
  await press(drawer, 'Close');
  expect(await exported(page, page)).not.toContain('EUR');
});
