// A tablet can sleep through an update with work that exists nowhere else.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { closeBrowser, openPage } from '../support/browser';
import { press, seeText } from '../support/calls';
import { eventually } from '../support/eventually';
import { PIXEL } from '../support/pixel';
import { eventsAfter } from '../support/records';
import { ROOT, startServer, type TestServer } from '../support/server';
import { notesOf } from '../support/tablet';

const ANNA = 'anna00000000001';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

/** Lays the fixture out in version 1 of the device's database, whatever the app does today. */
const storeOn = (page: Page, fixture: string, owner: string) =>
  page.evaluate(
    async ([text, account, photo]) => {
      const stand = new Map<unknown, unknown>([
        ['OWNER', account],
        ['PHOTO', new File([new Uint8Array(photo)], 'sample.png')],
      ]);
      const stored = JSON.parse(text, (_, value) => stand.get(value) ?? value);
      localStorage.setItem('app-state', JSON.stringify(stored['app-state']));
      const opening = indexedDB.open('matchdeck', 1);
      opening.onupgradeneeded = () => {
        const outbox = opening.result.createObjectStore('outbox', { autoIncrement: true });
        outbox.createIndex('owner', 'owner');
        outbox.createIndex('write', 'write.id', { unique: true });
        for (const entry of stored.outbox) outbox.add(entry);
        const [drafts] = ['drafts', 'copies', 'files'].map((name) => opening.result.createObjectStore(name));
        for (const [form, draft] of Object.entries(stored.drafts)) drafts.add(draft, [account, form]);
      };
      await new Promise((opened) => (opening.onsuccess = opened));
      opening.result.close();
    },
    [fixture, owner, [...PIXEL]] as [string, string, number[]],
  );

async function wakeDeviceOf(version: string) {
  const page = await openPage(`${server.url}/config.json`, { as: server.owner });
  const fixture = readFileSync(path.join(ROOT, `test/fixtures/device-${version}.json`), 'utf8');
  await storeOn(page, fixture, server.owner.authStore.record!.id);
  await page.goto(server.url);
  return page;
}

test('what version 0.1.0 left on a device is sent, offered for review, and shown', async () => {
  const { head } = await server.snapshot();
  const page = await wakeDeviceOf('0.1.0');

  await eventually(async () =>
    expect(await eventsAfter(server.owner, head)).toMatchObject([
      { type: 'profile.created', record: ANNA },
      { type: 'profile.created' },
      { type: 'profile.updated', data: { city: 'Bonn' } },
      { type: 'profile.updated', data: { photos: [expect.stringMatching(/\.png$/)] } },
      { type: 'note.created' },
      { type: 'note.deleted' },
      { type: 'distinction.created' },
    ]),
  );
  await page.locator('html[data-theme=saga-blue][data-mode=light]').waitFor();
  await press(page, '1 to review');
  await seeText(page, 'Theirs: Judge');
  await page.goto(server.url + notesOf(ANNA));
  await eventually(async () => expect(await page.getByLabel('New note').inputValue()).toBe('Half a thought'));
  expect(page.problems).toEqual([]);
});

test('an enquiry that version 0.2.0 left on a device is sent, and a half-typed one is shown', async () => {
  const page = await wakeDeviceOf('0.2.0');
  await eventually(async () =>
    expect(await server.owner.collection('tasks').getFullList({ expand: 'profile,customer' })).toMatchObject([
      { title: 'Call back', expand: { profile: { name: 'Rita Sample' }, customer: { status: 'lead' } } },
    ]),
  );
  await page.goto(`${server.url}/leads`);
  await press(page, 'New enquiry');
  const name = page.getByRole('dialog', { name: 'New enquiry' }).getByLabel('Name', { exact: true });
  await eventually(async () => expect(await name.inputValue()).toBe('Half a name'));
  expect(page.problems).toEqual([]);
});
