import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import type { Locator, Page } from 'playwright-core';
import { AGENCY_ID } from '@/domain/agency';
import { closeBrowser, closePages, openPage, waitForConnection } from '../support/browser';
import { press, seeText, submit } from '../support/calls';
import { act, addCustomer, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let classic: string;

beforeAll(async () => {
  server = await startServer();
  await server.owner.collection('agency').update(AGENCY_ID, { currency: 'EUR' });
  classic = (await addPackage(server.owner, { name: 'Classic', price: 120_000 })).id;
});
afterEach(closePages);
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

const open = (path: string, as = server.owner) => openPage(server.url + path, { as });
const moneyOf = (profile: string) => `/person?id=${profile}&show=money`;
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
const fill = (form: Locator, label: string, text: string) =>
  form.getByLabel(label, { exact: true }).fill(text);
const buyer = (name: string, order = {}) =>
  addCustomer(server.owner, `${name} Sample`, { package: classic, ...order });

const expectColumn = (name: string, customer: string, field: string, values: unknown[]) =>
  eventually(async () => {
    const sort = name === 'instalments' ? 'dueOn' : 'created';
    const rows = await server.owner
      .collection(name)
      .getFullList({ filter: `customer = "${customer}"`, sort });
    expect(rows.map((row) => row[field])).toEqual(values);
  });

async function downloaded(page: Page, start: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return file.path();
}

test('a renewal starts from the current package, and is paid, refunded and corrected', async () => {
  const unpriced = await addPackage(server.owner, { name: 'Earlier' });
  const { id, profile } = await buyer('Ada', { package: unpriced.id });
  await server.owner.collection('packages').update(unpriced.id, { price: 240_000 });
  const page = await open(`/person?id=${profile}`);
  await press(page, 'Renew');
  const sale = dialog(page, 'Sell a package');
  await seeText(sale, 'They pay €2,400.00');
  await submit(sale, 'Save', { Discount: '$400' });
  await seeText(sale, '“$” is another currency');
  await fill(sale, 'Discount', '399,99 €');
  await submit(sale, 'Save', { Instalments: '2' });
  await expectColumn('instalments', id, 'amount', [100_001, 100_000]);

  await page.getByRole('link', { name: 'Money' }).click();
  await press(page, 'Change the instalments');
  const plan = dialog(page, 'Change the instalments');
  await submit(plan, 'Save', { 'Amount 1': '500' });
  await seeText(plan, 'These are €500.01 short');
  await submit(plan, 'Save', { 'Amount 2': '1.500,01' });
  await expectColumn('instalments', id, 'amount', [50_000, 150_001]);

  await press(page, 'Record a payment');
  await submit(dialog(page, 'Record a payment'), 'Save', { Amount: '1 200,-' });
  await expectColumn('instalments', id, 'unpaid', [0, 80_001]);
  await press(page, 'Refund');
  await submit(dialog(page, 'Record a refund'), 'Save', { Amount: '200' });
  await expectColumn('sales', id, 'amount', [0, 180_001]);
  await press(page.getByRole('listitem').filter({ hasText: 'Refund on' }), 'Correct');
  await press(page, 'Cancel it out');
  await expectColumn('payments', id, 'amount', [120_000, -20_000, 20_000]);

  const card = page.getByRole('article').filter({ hasText: 'Renewed on' });
  const buffer = Buffer.from('%PDF-1.4\nA sample contract');
  await card
    .locator('input[type=file]')
    .setInputFiles({ name: 'Ada.pdf', mimeType: 'application/pdf', buffer });
  expect(readFileSync(await downloaded(page, () => press(card, 'Download the contract')))).toEqual(buffer);
  await press(card, 'Waive the rest');
  await press(page, 'Waive it');
  await expectColumn('instalments', id, 'unpaid', [0, 0]);
  expect(page.problems).toEqual([]);
});

test('a reference that is taken, and a refund that spans two sales, are refused in the form', async () => {
  const { id, profile } = await buyer('Cleo');
  await act(server.owner, 'sell', { profile, package: classic });
  for (const ref of ['First', 'Second'])
    await server.owner.collection('payments').create({ customer: id, amount: 120_000, ref });
  const page = await open(moneyOf(profile));
  await press(page, 'Refund');
  const refund = dialog(page, 'Record a refund');
  await submit(refund, 'Save', { Amount: '2000', Reference: 'First' });
  await seeText(refund, 'Only €1,200.00 was paid for this sale');
  await seeText(refund, 'Another line has this reference');
  await submit(refund, 'Save', { Amount: '1200', Reference: 'Third' });
  await expectColumn('sales', id, 'amount', [120_000, 0]);
});

test('the accountant gets a period with exact amounts and no formulas', async () => {
  const { id: customer } = await buyer('=Bea');
  const payments = server.owner.collection('payments');
  await payments.create({ customer, amount: 100_010, at: '2025-03-01', note: '=SUM(A1)' });
  await payments.create({ customer, amount: -1250, at: '2025-03-31' });
  await payments.create({ customer, amount: 7, at: '2025-04-01' });
  const page = await open('/payments?from=2025-03-01&to=2025-03-31');
  await seeText(page, '€987.60');
  const exported = (format: string) =>
    downloaded(page, async () => {
      await page.getByRole('button', { name: 'Export' }).click();
      await page.getByRole('menuitem', { name: format }).click();
    });
  expect(
    readFileSync(await exported('CSV file'), 'utf8')
      .trim()
      .split('\r\n')
      .slice(1),
  ).toEqual([
    expect.stringMatching(/^2025-03-01,payment,1000.10,EUR,"'=Bea Sample",.*"'=SUM\(A1\)"/),
    expect.stringMatching(/^2025-03-31,refund,-12.50,EUR,/),
  ]);
  const [sheet] = Object.values(read(readFileSync(await exported('Excel workbook'))).Sheets);
  const data = utils.sheet_to_json<unknown[]>(sheet, { header: 1 });
  expect(data.slice(1).map((row) => row.slice(2, 5))).toEqual([
    [1000.1, 'EUR', '=Bea Sample'],
    [-12.5, 'EUR', '=Bea Sample'],
  ]);
});

const storedOnDevice = (page: Page) =>
  page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('matchdeck'));
    const all = Array.from(database.objectStoreNames, (name) =>
      done(database.transaction(name).objectStore(name).getAll()),
    );
    const text = JSON.stringify([await Promise.all(all), { ...localStorage }]);
    database.close();
    return text;
  });

test('a matchmaker records an overdue instalment offline, and keeps no amount once a viewer', async () => {
  const mia = await server.addUser('matchmaker');
  const matchmaker = mia.authStore.record!.id;
  const { id, profile } = await buyer('Cleo', { price: 7_654_321, soldOn: day(-3), matchmaker });
  const page = await open('/', mia);
  const overdue = page.getByRole('region', { name: 'Overdue instalments' });
  await seeText(overdue, '€76,543.21');
  await overdue.getByRole('link', { name: 'Money' }).click();
  await seeText(page, '€76,543.21 is overdue');

  await page.context().setOffline(true);
  await press(page, 'Record a payment');
  await submit(dialog(page, 'Record a payment'), 'Save', { Amount: '76543' });
  await seeText(page, '€0.21 is overdue');
  await page.context().setOffline(false);
  await expectColumn('instalments', id, 'unpaid', [21]);

  await press(page.getByRole('article'), 'Edit');
  await fill(dialog(page, 'Edit the sale'), 'Discount', '1');
  const AMOUNTS = /\b(7654321|7654300|120000)\b/;
  await eventually(async () => expect(await storedOnDevice(page)).toMatch(/"unpaid":21/));
  await server.owner.collection('users').update(matchmaker, { role: 'viewer' });
  await page.getByRole('link', { name: 'Money' }).waitFor({ state: 'detached' });
  await waitForConnection(page);
  await eventually(async () => {
    const stored = await storedOnDevice(page);
    expect([stored.includes(profile), AMOUNTS.exec(stored)?.[0]]).toEqual([true, undefined]);
  });
  expect(await page.locator('body').innerText()).not.toContain('€');
  await page.goto(server.url + moneyOf(profile));
  await seeText(page, 'Cleo Sample');
  expect([await page.locator('body').innerText(), page.problems]).toEqual([
    expect.not.stringContaining('€'),
    [],
  ]);
});
