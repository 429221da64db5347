// Markers go into everything that a person can type. A display must meet none, whatever it asks for.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import type PocketBase from 'pocketbase';
import type { Page } from 'playwright-core';
import { AGENCY_ID } from '@/domain/agency';
import { tilesForDisplays } from '@/domain/cockpit/sceneRules';
import { isCounted, keyOf } from '@/domain/cockpit/tile';
import { toInstant } from '@/domain/time';
import { closeBrowser, expectServerTotals, openPage, waitForConnection } from '../support/browser';
import { addCustomer, addPackage } from '../support/desk';
import { addEvening, sampleGuest } from '../support/evenings';
import { addPeople, deleteRows, swipe } from '../support/records';
import { addScene, EVERY_TILE, inBatches, showOn } from '../support/scenes';
import { ROOT, startServer, type TestServer } from '../support/server';

const MARK = 'zzmark';
const PHONE = '+4915123456789';
const BIRTH_DATE = '1984-02-29';
const PRICE = 7_654_321;
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let server: TestServer;
let display: PocketBase;
const secrets = [MARK, PHONE.slice(3), BIRTH_DATE, 'owner@example.com'];
const planted: Record<string, { id: string; photos?: string[] }> = {};

beforeAll(async () => {
  server = await startServer();
  display = await server.addDisplay();
});
afterAll(() => Promise.all([closeBrowser(), server.stop()]));

const found = (text: string) => secrets.filter((secret) => text.toLowerCase().includes(secret));
const marked = (...fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, `${MARK} ${field}`]));

async function plant(collection: string, values: object) {
  planted[collection] = await server.owner.collection(collection).create(values);
  return planted[collection].id;
}

async function plantEverywhere() {
  const { owner } = server;
  const matchmaker = (await server.addUser('matchmaker', `${MARK} matchmaker`)).authStore.record!.id;
  const profile = await plant('profiles', {
    ...marked(
      'name',
      'ref',
      'city',
      'occupation',
      'education',
      'religion',
      'bio',
      'interests',
      'languages',
      'tags',
    ),
    email: `${MARK}@example.com`,
    phone: PHONE,
    birthDate: BIRTH_DATE,
    custom: { diet: MARK },
    photos: [new File([Buffer.from(PNG, 'base64')], `${MARK}.png`)],
  });
  const [partner] = await addPeople(owner, [`${MARK} partner`]);
  const customer = await plant('customers', { profile, matchmaker, status: 'active' });
  await plant('suggestions', { customer, candidate: partner, reasons: [MARK] });
  await plant('notes', { profile, ...marked('text') });
  await plant('tasks', { customer, ...marked('title') });
  await plant('ledger', { customer, kind: 'granted', count: 2, ...marked('reason') });
  await swipe(owner, profile, partner, 'like', marked('reason'));
  await swipe(owner, partner, profile);
  const [match] = await owner.collection('matches').getFullList();
  for (const stage of ['introduced', 'met', 'relationship'])
    await owner.collection('matches').update(match.id, { stage, ...marked('datePlace') });
  await owner.collection('displays').update(display.authStore.record!.id, marked('name'));
  await plant('alertRules', {
    kind: 'below',
    figure: 'overdue',
    threshold: 3,
    anyTime: true,
    ...marked('note'),
  });
  secrets.push(profile, partner, customer, matchmaker, match.id, owner.authStore.record!.id);
}

/** Enough rows with each marker that no tile holds it back merely for being a small group. */
async function plantGroups() {
  const { owner } = server;
  await owner.collection('agency').update(AGENCY_ID, { currency: 'EUR' });
  const seller = await server.addUser('matchmaker', `${MARK} seller`);
  const colleague = await server.addUser('matchmaker', `${MARK} colleague`);
  const { id: sold } = await addPackage(owner, { ...marked('name'), price: PRICE });
  const leads = await addPeople(owner, 12);
  for (const [index, profile] of leads.entries()) {
    const lost = index < 6 && { leadStage: 'lost', lostReason: 'other', ...marked('lostNote') };
    await seller.collection('customers').create({ profile, status: 'lead', ...marked('source'), ...lost });
    await swipe(owner, profile, leads[(index + 1) % leads.length], 'pass', marked('reason'));
    await addCustomer(lost ? seller : colleague, `${MARK} customer`, { package: sold });
  }
  await owner
    .collection('alertRules')
    .create({ kind: 'above', figure: 'sales', amount: PRICE, anyTime: true, ...marked('note') });
  const guests = ['A', 'B', 'C', 'D', 'E', 'F'].map((name, index) =>
    sampleGuest(MARK + name, index % 2 ? 'man' : 'woman'),
  );
  const evening = await addEvening(server, guests, {
    ...marked('name'),
    startsAt: toInstant(Date.now() - 60_000),
  });
  const amounts = [1, 6, 12].map((count) => String(count * PRICE));
  return [seller.authStore.record!.id, colleague.authStore.record!.id, sold, evening.id, ...amounts];
}

/** Puts every tile that can be composed on the wall, as many at a time as an agency can have. */
async function showEveryTile(page: Page) {
  for (const [batch, scenes] of inBatches(EVERY_TILE).entries()) {
    await deleteRows(server.owner, 'scenes');
    const keys = [];
    for (const tiles of scenes)
      keys.push(await addScene(server.owner, tiles, { name: `${MARK} ${batch} ${keys.length}` }));
    const wanted = tilesForDisplays(scenes.flat()).filter((tile) => !isCounted(tile));
    const arrived = page.waitForResponse(async (reply) => {
      const { readings = {} } = reply.url().includes('/board') ? await reply.json() : {};
      return wanted.every((tile) => readings[keyOf(tile)]);
    });
    await Promise.all([arrived, showOn(server.owner, display, keys)]);
  }
}

/** Every route of ours, so that one added later is asked too. */
async function ourRoutes() {
  const folder = path.join(ROOT, 'src/protocol');
  const modules = await Promise.all(readdirSync(folder).map((file) => import(path.join(folder, file))));
  return [...new Set(JSON.stringify(modules).match(/\/api\/matchdeck\/[^"]+/g))];
}

async function watchWallWhilePlanting() {
  const page = await openPage(`${server.url}/config.json`, { as: display });
  const traffic: Promise<string>[] = [];
  page.on('requestfinished', (request) => {
    if (request.url().includes('/api/'))
      traffic.push(request.response().then(async (reply) => (reply?.status() === 204 ? '' : reply!.text())));
  });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  const streamed: string[] = [];
  devTools.on('Network.eventSourceMessageReceived', ({ data }) => streamed.push(data));
  await page.goto(`${server.url}/cockpit`);
  await waitForConnection(page);

  await plantEverywhere();
  await page.getByText('Customers overdue below the limit').waitFor();
  const ofGroups = await plantGroups();
  await showEveryTile(page);
  await expectServerTotals(page, server);
  page.removeAllListeners('requestfinished');
  // Pages of the log come on the stream. The checks below would miss them if it were not overheard.
  expect(streamed.join()).toContain('match.updated');
  const received = [...(await Promise.all(traffic)), ...streamed].join('\n');
  expect(received).toContain('alert.withheld');
  expect(received).toContain('"collectionName":"displays"');
  expect(found(received + (await page.content()))).toEqual([]);
  expect(ofGroups.filter((secret) => received.includes(secret))).toEqual([]);
  expect(received).toContain('"parts":[{"value":6}]');
  // Neither among an event's counts nor as a small total.
  expect(received).not.toMatch(/\["(meetings|relationships)",|"(meetings|relationships)":[1-4]/);
  await page.close();
}

/** The owner finds every marker this way, which shows that the asking would find a leak. */
async function requestEverything() {
  const { profiles: profile } = planted;
  const collections = (await server.admin.collections.getFullList()).map(
    ({ name }) => `/api/collections/${name}`,
  );
  const addresses = [
    ...(await ourRoutes()).map(
      (route) => `${route}?after=0&a=${profile.id}&b=${profile.id}&at=${Date.now()}`,
    ),
    ...collections.flatMap((base) => [`${base}/records`, `${base}/auth-refresh`]),
    ...Object.entries(planted).map(([name, { id }]) => `/api/collections/${name}/records/${id}`),
    `/api/collections/displays/records/${display.authStore.record!.id}`,
  ];
  async function askEverything({ authStore: { token } }: PocketBase) {
    const headers = { Authorization: token, 'Content-Type': 'application/json' };
    const body = JSON.stringify({ text: MARK, ids: [profile.id] });
    const replies = [];
    for (const address of addresses) {
      const asks = token === display.authStore.token ? [{}, { method: 'POST', body }] : [{}];
      for (const options of asks)
        replies.push(await (await fetch(server.url + address, { headers, ...options })).text());
    }
    return replies.join('\n');
  }
  expect(found(await askEverything(display))).toEqual([]);
  expect(found(await askEverything(server.owner))).toEqual(secrets);

  const photo = async (client: PocketBase) =>
    (await fetch(client.files.getURL(profile, profile.photos![0], { token: await client.files.getToken() })))
      .status;
  expect([await photo(server.owner), await photo(display)]).toEqual([200, 404]);
  const board = await display.send('/api/matchdeck/board', {});
  expect(board).toMatchObject({
    matchmakers: [{ introductions: 0 }, { merged: true }],
    outcomes: { meetings: null, relationships: null },
  });
  expect((await server.snapshot()).totals).toMatchObject({ meetings: 1, relationships: 1 });
}

test('no marker is in what a wall receives, or in anything that a display can request', async () => {
  await watchWallWhilePlanting();
  await requestEverything();
});
