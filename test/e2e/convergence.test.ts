import type { Page } from 'playwright-core';
import { REALTIME } from '@/protocol/constants';
import { closeBrowser, expectServerTotals, openPage, totalsOn, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { type FaultyNetwork, startFaultyLink } from '../support/faultyNetwork';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let link: FaultyNetwork;
let page: Page;
let unsent: ReturnType<typeof freshSwipes>;

beforeAll(async () => {
  server = await startServer();
  link = await startFaultyLink(server.port);
  unsent = freshSwipes(await addPeople(server.owner, 200));
});
afterEach(async () => {
  link.mend();
  await page.context().close();
});
afterAll(() => Promise.all([closeBrowser(), link.stop(), server.stop()]));

const sendSwipes = (count: number) => ingest(server.owner, { swipes: next(unsent, count) });

async function openLive(path: string) {
  page = await openPage(link.url + path, { as: server.owner });
  await waitForConnection(page);
}

const seqsOn = async (feed: Page) =>
  (await feed.getByTestId('feed-row').evaluateAll((rows) => rows.map((row) => Number(row.dataset.seq)))).sort(
    (a, b) => b - a,
  );

test('a cut link says so, and the cockpit catches up when it returns', async () => {
  await openLive('/cockpit');
  link.cut();
  await waitForConnection(page, 'reconnecting');
  for (let round = 0; round < 3; round += 1) await sendSwipes(900);
  link.mend();
  await waitForConnection(page);
  await expectServerTotals(page, server);
});

test('a link that goes silent is noticed, and the feed then gains exactly what it missed', async () => {
  page = await openPage(`${link.url}/config.json`, { as: server.owner });
  await page.clock.install();
  await page.goto(`${link.url}/livefeed`);
  await waitForConnection(page);
  const [newest] = await eventually(async () => {
    expect(await seqsOn(page)).not.toEqual([]);
    return seqsOn(page);
  });
  link.silence();
  const [swiper, ...targets] = await addPeople(server.owner, 4);
  await ingest(server.owner, { swipes: targets.map((target) => ({ swiper, target, decision: 'pass' })) });
  await page.clock.fastForward(REALTIME.silenceMs + REALTIME.probeTimeoutMs);
  await waitForConnection(page, 'reconnecting');
  expect((await seqsOn(page))[0]).toBe(newest);
  const notice = page.getByTestId('stale-notice');
  expect(await notice.textContent()).toMatch(/^Not live\. This data is \d+ (s|min) old\./);
  link.mend();
  // An attempt that began in the silence has to run out first.
  await page.clock.fastForward(REALTIME.connectTimeoutMs);
  await waitForConnection(page);
  expect(await notice.count()).toBe(0);
  const gained = [7, 6, 5, 4, 3, 2, 1].map((step) => newest + step);
  await eventually(async () => expect((await seqsOn(page)).filter((seq) => seq > newest)).toEqual(gained));
});

test('a page whose link fails as it starts never claims to be live, and converges once it can', async () => {
  // More often than the browser tries again by itself.
  let configRefusals = 4;
  link.refuse(({ url }) => url === '/api/realtime' || (url === '/config.json' && (configRefusals -= 1) >= 0));
  page = await openPage(`${link.url}/cockpit`, { as: server.owner });
  await waitForConnection(page, 'reconnecting');
  await sendSwipes(50);
  link.mend();
  await waitForConnection(page);
  await expectServerTotals(page, server);
});

test('kill -9 under load loses no acknowledged write, and the cockpit converges', async () => {
  await openLive('/cockpit');
  const before = (await server.snapshot()).totals.swipes;
  let acknowledged = 0;
  const writeUntilItFails = async (write: () => Promise<unknown>, rows: number) => {
    for (let round = 0; round < 500; round += 1) await write().then(() => (acknowledged += rows));
  };
  const load = Promise.allSettled([
    writeUntilItFails(() => sendSwipes(20), 20),
    ...[1, 2, 3].map(() =>
      writeUntilItFails(() => server.owner.collection('swipes').create(unsent.next().value!), 1),
    ),
  ]);
  await eventually(async () => expect((await totalsOn(page)).swipes).toBeGreaterThan(before + 300));
  await server.kill();
  expect((await load).map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  await waitForConnection(page, 'reconnecting');
  await server.restart();
  await waitForConnection(page);
  await expectServerTotals(page, server);
  expect((await totalsOn(page)).swipes).toBeGreaterThanOrEqual(before + acknowledged);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('a restore is noticed even when its log has regrown past the old cursor', async () => {
  await server.admin.backups.create('before.zip');
  const backedUp = await server.snapshot();
  await sendSwipes(100);
  await openLive('/cockpit');
  await expectServerTotals(page, server);
  const cursor = (await server.snapshot()).head;

  link.cut();
  await server.admin.backups.restore('before.zip');
  await eventually(async () => expect((await server.snapshot()).head).toBe(backedUp.head));
  await addPeople(server.owner, 300);
  expect((await server.snapshot()).head).toBeGreaterThan(cursor);
  link.mend();
  await expectServerTotals(page, server);
  expect((await totalsOn(page)).swipes).toBe(backedUp.totals.swipes);
});

test('seven tabs all stay live, also after the one that listens is closed', async () => {
  await openLive('/cockpit');
  const tabs = [];
  for (let count = 1; count < 7; count += 1) {
    const tab = await page.context().newPage();
    await tab.goto(`${link.url}/cockpit`);
    await waitForConnection(tab);
    tabs.push(tab);
  }
  await sendSwipes(10);
  for (const tab of [page, ...tabs]) await expectServerTotals(tab, server);
  await page.close();
  await sendSwipes(10);
  for (const tab of tabs) await expectServerTotals(tab, server);
});
