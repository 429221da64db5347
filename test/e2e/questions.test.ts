import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AGENCY_ID } from '@/domain/agency';
import { closeBrowser, closePages, openPage } from '../support/browser';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { deleteRows } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  await server.owner.collection('agency').update(AGENCY_ID, {
    name: 'Sample Agency',
    joinOpen: true,
    units: 'imperial',
    dateFormat: 'DD/MM/YYYY',
  });
});
afterEach(async () => {
  await closePages();
  await deleteRows(server.admin, 'applications');
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

test('an owner asks a question, and an applicant’s answer reaches the profile through a reload', async () => {
  await server.owner.collection('customFields').create({ name: 'Free from', type: 'date', onJoinForm: true });
  const desk = await openPage(`${server.url}/questions`, { as: server.owner });
  const choose = (option: string, page = desk) =>
    page.locator('.ant-select-item:visible').getByText(option, { exact: true }).click();
  await desk.getByRole('button', { name: 'Add a question' }).click();
  await desk.getByLabel('Name', { exact: true }).fill('Pets');
  await desk.getByLabel('Answer', { exact: true }).click();
  await choose('Several choices');
  await desk.getByLabel('Choices', { exact: true }).fill('Cat\nDog, large\n');
  await desk.getByLabel('Ask it on the join form').check();
  await desk.getByRole('button', { name: 'Save' }).click();
  await desk.getByRole('button', { name: 'Move Pets up' }).click();
  await eventually(async () =>
    expect((await server.guest.send('/api/matchdeck/join', {})).questions).toMatchObject([
      { name: 'Pets', options: ['Cat', 'Dog, large'] },
      { name: 'Free from' },
    ]),
  );

  const phone = await openPage(`${server.url}/join?source=radio`, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await phone.getByLabel('Full name').fill('Nora Sample');
  await phone.getByLabel('Email').fill('nora@applicant.example');
  await phone.getByLabel('Date of birth').fill('3/9/1988');
  await phone.getByText('3 Sep 1988').waitFor();
  await phone.getByLabel('Your height').fill(`5'11`);
  await phone
    .locator('input[type=file]')
    .setInputFiles({ name: 'Nora.png', mimeType: 'image/png', buffer: PIXEL });
  await phone.getByAltText('Photo 1').waitFor();
  await phone.getByLabel('Pets').click();
  await choose('Dog, large', phone);
  await phone.getByLabel('Pets').blur();
  await phone.getByLabel('Distance to').fill('30');
  await phone.getByLabel('This is essential').check();
  await phone.getByLabel('A message to us').fill('Call after six');
  await phone.reload();
  expect(await phone.getByLabel('Your height').inputValue()).toBe('5′11″');
  expect(await phone.locator('html').getAttribute('data-mode')).toBe('light');
  await phone.getByLabel('keeps these details').check();
  await phone.getByRole('button', { name: 'Send my application' }).click();
  await phone.getByRole('heading', { name: 'Thank you' }).waitFor();
  await eventually(async () =>
    expect(await phone.evaluate('JSON.stringify(sessionStorage)')).not.toMatch(/Nora|image/),
  );

  await desk.getByRole('link', { name: 'Applications' }).click();
  await desk.getByText('up to 30 miles').waitFor();
  await desk.getByAltText('The applicant').waitFor();
  await desk.getByRole('button', { name: 'Accept', exact: true }).click();
  await eventually(async () =>
    expect(await server.owner.collection('profiles').getFullList()).toMatchObject([
      {
        birthDate: '1988-09-03',
        heightCm: 180,
        custom: { Pets: 'Dog, large' },
        preferences: [{ criterion: 'distanceKm', weight: 'must', max: 48 }],
        photos: [expect.any(String)],
        tags: ['via radio'],
      },
    ]),
  );
  expect([desk.problems, phone.problems]).toEqual([[], []]);
});

test('a listed site embeds the form, and is recorded as its source', async () => {
  const site = createServer((_, response) =>
    response
      .setHeader('Content-Type', 'text/html')
      .end(`<iframe src="${server.url}/join" width="700" height="700"></iframe>`),
  );
  await new Promise<void>((listening) => site.listen(0, '127.0.0.1', listening));
  try {
    const host = `localhost:${(site.address() as AddressInfo).port}`;
    await server.owner.collection('agency').update(AGENCY_ID, { joinSites: [`http://${host}`] });
    const page = await openPage(`${server.url}/config.json`);
    await page.goto(`http://${host}`);
    const form = page.frameLocator('iframe');
    await form.getByLabel('Full name').fill('Omar Sample');
    await form.getByLabel('Email').fill('omar@applicant.example');
    await form.getByLabel('Date of birth').fill('01/02/1980');
    await form.getByLabel('keeps these details').check();
    await form.getByRole('button', { name: 'Send my application' }).click();
    await form.getByRole('heading', { name: 'Thank you' }).waitFor();
    expect(await server.owner.collection('applications').getFullList()).toContainEqual(
      expect.objectContaining({ answers: expect.objectContaining({ source: host }) }),
    );
  } finally {
    site.close();
  }
});
