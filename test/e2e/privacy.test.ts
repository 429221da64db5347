import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { closeBrowser, openPage, waitForConnection } from '../support/browser';
import { addMatch } from '../support/desk';
import { eventually } from '../support/eventually';
import { enlargeFile } from '../support/largeFile';
import { addPeople } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { markedPhoto, tracesIn } from '../support/traces';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(async () => {
  await closeBrowser();
  await server.stop();
});

/** All that the device keeps in IndexedDB, as text. */
const storedOn = (page: Page) =>
  page.evaluate(async () => {
    const settled = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const held = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await settled(indexedDB.open(name!));
      for (const store of database.objectStoreNames)
        held.push(await settled(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(held);
  });

test('an owner merges a duplicate, sends the person their data and erases them, also from a tablet that was away', async () => {
  const { owner, url } = server;
  const [jon, twin, anna] = await addPeople(owner, [
    { name: 'Jon QzxQzxname', email: 'qzxqzx@example.com', city: 'Bonn', bio: '<b>QzxQzxbio</b>' },
    { name: 'Jonny QzxQzxname', email: 'qzxqzx@example.com', city: 'Ulm' },
    'Anna Keller',
  ]);
  await owner.collection('profiles').update(twin, { photos: markedPhoto('qzxqzx') });
  await owner.collection('notes').create({ profile: twin, text: 'QzxQzxnote' });
  await addMatch(owner, anna, twin);

  const desk = await openPage(`${url}/duplicates`, { as: owner });
  await desk.getByRole('button', { name: 'Merge…' }).click();
  await desk.getByRole('radio', { name: 'Ulm' }).check();
  // A merge that has to wait in the outbox still takes its pair off the list.
  await desk.route('**/merge', (route) => route.abort());
  await desk.getByRole('button', { name: 'Merge into one' }).click();
  await desk.getByRole('dialog').waitFor({ state: 'hidden' });
  await desk.unroute('**/merge');
  await desk.getByText('No likely duplicates').waitFor();
  expect(await owner.collection('profiles').getOne(jon)).toMatchObject({
    name: 'Jon QzxQzxname',
    city: 'Ulm',
  });

  await desk.goto(`${url}/library/profiles?open=${jon}&show=history`);
  await desk.getByText('A note was written about').waitFor();
  await desk.getByRole('link', { name: 'Privacy' }).click();
  const download = desk.waitForEvent('download');
  await desk.getByRole('button', { name: 'Download their data' }).click();
  const file = readFileSync(await (await download).path(), 'utf8');
  for (const part of ['&lt;b&gt;QzxQzxbio', 'QzxQzxnote', '<img src="data:image/png', 'Anna'])
    expect(file).toContain(part);
  expect(file).not.toContain('Keller');

  const tablet = await openPage(`${url}/library/profiles?open=${jon}&show=notes`, {
    as: await server.addUser('matchmaker'),
  });
  await tablet.getByRole('dialog').getByRole('textbox').fill('QzxQzxdraft');
  await eventually(async () => {
    const stored = await storedOn(tablet);
    for (const part of ['QzxQzxdraft', 'QzxQzxnote', 'QzxQzxbio']) expect(stored).toContain(part);
  });
  await tablet.context().setOffline(true);

  await desk.getByRole('button', { name: 'Erase…' }).click();
  await desk.getByRole('button', { name: 'Erase for good' }).click();
  await desk.getByText('Erased. Only older backups').waitFor();
  expect(await storedOn(tablet)).toContain('QzxQzxnote');
  await tablet.context().setOffline(false);
  await waitForConnection(tablet);

  for (const page of [desk, tablet]) {
    await page.getByText('This person was erased').waitFor();
    await eventually(async () =>
      expect((await storedOn(page)) + (await page.content())).not.toMatch(/qzxqzx/i),
    );
  }
  await desk.goto(`${url}/livefeed`);
  await desk.getByText('A person was erased').first().waitFor();
  expect(await desk.content()).not.toMatch(/qzxqzx/i);
  expect([...desk.problems, ...tablet.problems]).toEqual([]);
});

test('the owner sees that a large file still has to be rewritten, and can have it done now', async () => {
  const [id] = await addPeople(server.owner, ['Kim Wvylarge']);
  await enlargeFile(server);
  await server.owner.send(`/api/matchdeck/profiles/${id}/erase`, { method: 'POST' });
  const page = await openPage(`${server.url}/`, { as: server.owner });
  const notice = page.getByText('still holds traces of 1 erased profile');
  await notice.waitFor();
  await page.getByRole('button', { name: 'Clear now' }).click();
  await page.getByRole('button', { name: 'Clear them' }).click();
  await notice.waitFor({ state: 'detached' });
  expect(tracesIn(server.data, ['wvylarge'])).toEqual([]);
  expect(page.problems).toEqual([]);
});
