import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { newId } from '@/domain/ids';
import { formatInZone } from '@/ui/time/formats';
import { closeBrowser, expectServerTotals, openPage, totalsOn, waitForConnection } from '../support/browser';
import { eventually } from '../support/eventually';
import { addPeople, eventsAfter, freshSwipes, ingest, next } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

const OVERSCAN = 4;

let server: TestServer;
let page: Awaited<ReturnType<typeof openPage>>;
let people: string[];
let swipes: ReturnType<typeof freshSwipes>;

beforeAll(async () => {
  server = await startServer();
  people = await addPeople(server.owner, 120);
  swipes = freshSwipes(people);
  await send(60);
  page = await openPage(`${server.url}/config.json`, { as: server.owner, timezoneId: 'America/Los_Angeles' });
});

beforeEach(() => openFeed());

afterEach(() => expect(page.problems).toEqual([]));

afterAll(() => Promise.all([closeBrowser(), server.stop()]));

async function openFeed(query = '') {
  await page.unrouteAll();
  await page.mouse.move(0, 0);
  await page.goto(`${server.url}/livefeed${query}`);
  await waitForConnection(page);
}

async function send(count: number, batch?: string): Promise<number> {
  const { head } = await ingest(server.owner, { swipes: next(swipes, count), batch });
  return head;
}

const button = (name: string) => page.getByRole('button', { name, exact: true });
const list = () => page.getByRole('group', { name: 'Events, newest first' });
const row = (seq: number) => page.locator(`[data-testid=feed-row][data-seq="${seq}"]`);
const shownSeqs = () =>
  page.getByTestId('feed-row').evaluateAll((rows) => rows.map((one) => Number(one.dataset.seq)));
const expectNewest = (seq: number) => eventually(async () => expect((await shownSeqs())[0]).toBe(seq));
const expectWaiting = (count: number) =>
  page.locator(`[data-testid=feed-waiting][data-value="${count}"]`).waitFor();

/** Scrolls to the end of `seqs`, checking at each stop that the rows are those that the distance implies. */
async function scrollThrough(seqs: number[], from: number, stride: number): Promise<number> {
  let top = from;
  while (!(await shownSeqs()).includes(seqs.at(stride > 0 ? -1 : 0)!)) {
    top += await list().evaluate((scroller, rows) => {
      const before = scroller.scrollTop;
      const last = Math.ceil((scroller.scrollHeight - scroller.clientHeight) / 48) - 1;
      // It stops a row short of the top, where the feed would resume.
      scroller.scrollTo(0, Math.max(48, Math.min(before + rows * 48, last * 48)));
      return (scroller.scrollTop - before) / 48;
    }, stride);
    const first = Math.max(top - OVERSCAN, 0);
    await eventually(async () => {
      const shown = await shownSeqs();
      expect(shown).toEqual(seqs.slice(first, first + shown.length));
    });
  }
  return top;
}

/** The end of a second in which nothing more is logged, as the agency's clock shows it. */
async function markMoment(): Promise<string> {
  const second = Math.floor(Date.now() / 1000);
  await eventually(() => expect(Date.now()).toBeGreaterThan((second + 1) * 1000));
  return formatInZone(second * 1000, TIME_ZONE, 'YYYY-MM-DDTHH:mm:ss').replace(/:00$/, '');
}

async function goTo(label: string, moment: string) {
  await button(label).click();
  await page.getByLabel(`Time in ${TIME_ZONE}`).fill(moment);
  await button('Go').click();
}

test('pause, filter to matches, resume: what waits is counted, and none is lost or doubled', async () => {
  const { head: pausedAt } = await server.snapshot();
  await expectNewest(pausedAt);
  await button('Pause').click();
  const filteredAt = await send(30);
  await expectWaiting(filteredAt - pausedAt);
  expect((await shownSeqs())[0]).toBe(pausedAt);

  await page.getByRole('combobox', { name: 'Type of event' }).click();
  await page.getByRole('tree').getByText('Matches', { exact: true }).click();
  await page.keyboard.press('Escape');
  await page.waitForURL(/types=match\.created/);
  // More than the store's ring holds.
  for (let round = 0; round < 2; round += 1) await send(500);
  const matches = (await eventsAfter(server.owner)).filter(({ type }) => type === 'match.created');
  await expectWaiting(matches.filter(({ seq }) => seq > pausedAt).length);

  await button('Resume').click();
  const newestFirst = matches.map(({ seq }) => seq).toReversed();
  await expectNewest(newestFirst[0]);
  await scrollThrough(newestFirst, 0, 15);
});

test('the export holds all that is filtered', async () => {
  await send(300);
  await openFeed('?types=match.created');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export CSV').click()]);
  const { data } = Papa.parse<Record<string, string>>(readFileSync(await download.path(), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data).toHaveLength((await server.snapshot()).totals.matches);
  expect(data[0].event).toMatch(/^Sample \d+ and Sample \d+ matched$/);
});

test('an export shows its progress, and can be cancelled', async () => {
  const isPage = (url: URL) => url.searchParams.get('limit') === '1000';
  await page.route(isPage, () => undefined);
  await Promise.all([
    page.waitForRequest((sent) => isPage(new URL(sent.url()))),
    button('Export CSV').click(),
  ]);
  await page.getByRole('progressbar', { name: 'Export' }).waitFor();
  await Promise.all([page.waitForEvent('requestfailed'), button('Cancel export').click()]);
  await button('Export CSV').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('scrolling pauses, reaches the first event with bounded rows, and leads back up', async () => {
  // More than the list keeps.
  while ((await server.snapshot()).head < 1300) await send(400);
  const { head } = await server.snapshot();
  await expectNewest(head);
  const all = Array.from({ length: head }, (_, index) => head - index);
  const bottom = await scrollThrough(all, 0, 100);
  expect(await list().evaluate((scroller) => scroller.scrollHeight)).toBeLessThanOrEqual(1000 * 48);
  const newest = await send(3);
  await expectWaiting(newest - head);
  await scrollThrough(all, bottom, -100);
  await list().evaluate((scroller) => scroller.scrollTo(0, 0));
  await expectNewest(newest);
});

test('a scrollbar that is held at the bottom reaches the first event', async () => {
  while ((await server.snapshot()).head < 1700) await send(400);
  await expectNewest((await server.snapshot()).head);
  await list().evaluate((scroller) => {
    const pull = () => scroller.scrollTo(0, scroller.scrollHeight);
    // Before the next frame, so that the list is never seen anywhere else.
    new MutationObserver(pull).observe(scroller, { subtree: true, childList: true, attributes: true });
    pull();
  });
  await eventually(async () => expect((await shownSeqs()).at(-1)).toBe(1));
});

test('an import is one line with its true counts, and opens to its events', async () => {
  const before = await server.snapshot();
  const batch = newId();
  await send(1000, batch);
  await server.owner.collection('profiles').update(people[0], { occupation: 'Potter' });
  await send(500, batch);
  const matches = (await server.snapshot()).totals.matches - before.totals.matches;
  const line = page.getByRole('button', {
    name: `Import: 1,500 swipes created and ${matches} matches created`,
  });
  await line.click();
  expect((await shownSeqs()).slice(1, 3)).toEqual([before.head + 1, before.head]);
  await page.getByRole('link', { name: `${matches} matches created` }).click();
  await page.getByTestId('feed-row').first().getByText('matched').waitFor();
});

test('the person filter searches the whole log, and the address holds only an id', async () => {
  const [ada] = await addPeople(server.owner, ['Ada Example']);
  const { head: joined } = await server.snapshot();
  await send(800);
  await page.getByRole('combobox', { name: 'Person' }).fill('ada');
  await page.getByTitle('Ada Example').click();
  await eventually(async () => expect(await shownSeqs()).toEqual([joined]));
  expect(new URL(page.url()).search).toBe(`?person=${ada}`);
  await button('Clear filters').click();
  await expectNewest((await server.snapshot()).head);
});

test('an event opens to what changed', async () => {
  const [moving] = await addPeople(server.owner, [{ name: 'Sample Moving', city: 'Ulm' }]);
  await server.owner.collection('profiles').update(moving, { city: 'Bonn', neverIntroduce: [people[1]] });
  await row((await server.snapshot()).head)
    .getByRole('button', { name: 'What changed' })
    .press('Enter');
  const changes = page.getByRole('dialog').locator('tbody tr');
  await eventually(async () =>
    expect(await changes.allTextContents()).toEqual([
      'CityUlmBonn',
      expect.stringMatching(/^Location/),
      'Never-introduce list–Sample 2',
    ]),
  );
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
});

test('the feed jumps to a time', async () => {
  const then = await send(40);
  const moment = await markMoment();
  const now = await send(400);
  await goTo('Jump to a time', moment);
  await eventually(async () =>
    expect((await row(then).boundingBox())?.y).toBe((await list().boundingBox())?.y),
  );
  await button('Resume').click();
  await expectNewest(now);
});

test('a replay shows cockpit and feed as they stood, plays on, and returns to live', async () => {
  const open = (name: string) => page.getByRole('navigation').getByRole('link', { name }).first().click();
  await open('Cockpit');
  await expectServerTotals(page, server);
  const [recorded, { head }] = [await totalsOn(page), await server.snapshot()];
  const moment = await markMoment();
  await send(50);
  await expectServerTotals(page, server);

  await goTo('Replay from a time', moment);
  await waitForConnection(page, 'replaying');
  await eventually(async () => expect(await totalsOn(page)).toEqual(recorded));
  await open('Live feed');
  await expectNewest(head);
  expect(await page.getByText(/^Live$/).count()).toBe(0);

  // At its own speed it stays behind the present, and so has to count the later events itself.
  await open('Cockpit');
  await page.getByLabel('Replay speed').selectOption('1');
  await markMoment();
  await button('Play the replay').click();
  await expectServerTotals(page, server);
  await waitForConnection(page, 'replaying');
  await page.getByLabel('Replay speed').selectOption('1000');
  await waitForConnection(page);

  await page.getByRole('slider', { name: 'Moment shown' }).press('Home');
  await eventually(async () => expect(await totalsOn(page)).toMatchObject({ profiles: 0, swipes: 0 }));
  await open('Profiles');
  await waitForConnection(page);
});
