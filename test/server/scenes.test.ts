import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import type { Board } from '@/domain/cockpit/board';
import { countNumber, spansOf } from '@/domain/cockpit/counted';
import { PERIOD_NAMES, PERIODS } from '@/domain/cockpit/periods';
import { isCounted, keyOf, type Tile } from '@/domain/cockpit/tile';
import { addBuckets, minuteOf, NO_COUNTERS } from '@/domain/counters';
import { FIGURE_NAMES } from '@/domain/figures/catalogue';
import { newId } from '@/domain/ids';
import { DAY_MS, toInstant } from '@/domain/time';
import { addCustomer, addMatch, addPackage } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPeople, deleteRows, eventsAfter, freshSwipes, ingest, next, refusal } from '../support/records';
import { addScene, number, showOn } from '../support/scenes';
import { startServer, type TestServer } from '../support/server';

/** A Wednesday, in the middle of a month. */
const NOW = '2027-03-17T12:00:00Z';

let server: TestServer;
let owner: PocketBase;
let display: PocketBase;

beforeAll(async () => {
  server = await startServer({ settableClock: true, env: { MATCHDECK_TIME_ZONE: 'Europe/Berlin' } });
  server.setClock(NOW);
  ({ owner } = server);
  display = await server.addDisplay();
  await owner.collection('agency').update(AGENCY_ID, { currency: 'EUR' });
});
afterEach(async () => {
  for (const collection of ['scenes', 'alertRules', 'profiles']) await deleteRows(server.admin, collection);
});
afterAll(() => server.stop());

const boardOf = (client: PocketBase, query = {}): Promise<Board> =>
  eventually(async () => {
    const board = await client.send('/api/matchdeck/board', { query });
    expect(board.isBehind).toBe(false);
    return board;
  });

async function onDisplay(tiles: Tile[], screen = display) {
  await showOn(owner, screen, [await addScene(owner, tiles)]);
  const { readings } = await boardOf(screen);
  return tiles.map((tile) => readings[keyOf(tile)]);
}

/** Couples who first met on these days of March. */
async function addMeetings(...days: number[]) {
  const people = await addPeople(owner, days.length * 2);
  const ids = [];
  for (const [index, day] of days.entries()) {
    const match = await addMatch(owner, people[2 * index], people[2 * index + 1]);
    const at = `2027-03-${String(day).padStart(2, '0')} 10:00:00.000Z`;
    await server.admin.sql.run(
      `UPDATE matches SET stage = 'met', introducedAt = '${at}', metAt = '${at}' WHERE id = '${match.id}'`,
    );
    ids.push(match.id);
  }
  return ids;
}

const times = (count: number, day: number) => Array<number>(count).fill(day);

describe('composing', () => {
  test('a new agency starts with its own set, and a display gets no name of a scene', async () => {
    const [wall, desk] = [await boardOf(display), await boardOf(owner)];
    for (const { schedule } of [wall, desk]) expect(schedule.usual).toEqual(['dates', 'growth', 'results']);
    expect([wall.scenes[0].name, desk.scenes[0].name]).toEqual([undefined, 'Dates']);
  });

  test.each<[string, unknown]>([
    ['at least one tile', []],
    ['at most 8 tiles', Array(9).fill(number('swipes'))],
    ['at most 3 tiles that are not numbers', Array(4).fill({ form: 'heat' })],
    ['Must name a figure', [{ form: 'number', figure: 'luck' }]],
    ['Each tile needs a form', [{ figure: 'swipes' }]],
    ['has no past', [number('overdue', 'thisYear', { form: 'chart' })]],
    ['more than one day', [number('meetings', 'today', { form: 'chart' })]],
    ['cannot be split by source', [number('swipes', 'today', { form: 'split', by: 'source' })]],
    ['can have a target', [number('likeRate', 'today', { target: 50 })]],
    ['more is better', [number('leadsLost', 'today', { target: 5 })]],
    ['whole number above 0', [number('swipes', 'today', { target: 1.5 })]],
    ['list of tiles', 'swipes'],
  ])('refuses tiles with "%s"', async (message, tiles) => {
    const { response } = await refusal(addScene(owner, tiles as Tile[]));
    expect(response.data.tiles.message).toContain(message);
  });

  test('a starting scene can be changed once, and is as it was shipped after a reset', async () => {
    await showOn(owner, display, ['pulse']);
    const shown = async () =>
      (await boardOf(display)).scenes.map(({ ticker, tiles }) => [ticker, tiles.length]);
    const id = await addScene(owner, [number('likes')], {
      name: 'Pulse',
      replaces: 'pulse',
      ticker: 'noPasses',
    });
    expect(await shown()).toEqual([['noPasses', 1]]);
    expect((await refusal(addScene(owner, [number('likes')], { replaces: 'pulse' }))).status).toBe(400);
    expect(
      (await refusal(addScene(owner, [number('likes')], { name: 'rhythm' }))).response.data,
    ).toHaveProperty('name');
    await owner.collection('scenes').delete(id);
    expect(await shown()).toEqual([['all', 6]]);
  });

  test('a display whose scenes are all for staff only shows its starting scenes as they were shipped', async () => {
    await owner.collection('displays').update(display.authStore.record!.id, { scene: 'journey' });
    await showOn(owner, display, [await addScene(owner, [number('cash')])]);
    await addScene(owner, [number('sales')], { name: 'Journey', replaces: 'journey' });
    const { schedule, scenes } = await boardOf(display);
    expect([schedule.usual, scenes.map(({ tiles }) => tiles.length)]).toEqual([['journey'], [6]]);
  });

  test('a deleted scene leaves its displays and their schedules, which fall back', async () => {
    const [displays, { id }] = [owner.collection('displays'), display.authStore.record!];
    const key = await addScene(owner, [number('likes')]);
    const hours = { days: ['Sat'], from: '18:00', to: '02:00' };
    await displays.update(id, {
      scene: 'agency',
      scenes: [key],
      slots: [
        { ...hours, scenes: [key] },
        { ...hours, scenes: [key, 'pulse'] },
      ],
    });
    await owner.collection('scenes').delete(key);
    expect((await boardOf(display)).schedule).toEqual({
      usual: ['dates', 'growth', 'results'],
      slots: [{ ...hours, scenes: ['pulse'] }],
    });
    expect((await refusal(displays.update(id, { scenes: [key] }))).response.data).toHaveProperty('scenes');
    expect(
      (await refusal(displays.update(id, { slots: [{ ...hours, days: [], scenes: ['pulse'] }] }))).status,
    ).toBe(400);

    await displays.update(id, { scenes: ['growth'], slots: [] });
    await displays.update(id, { scene: 'journey' });
    expect((await boardOf(display)).schedule.usual).toEqual(['journey']);
  });
});

test('staff get any period, with its comparison and this month for the target', async () => {
  await addMeetings(2, 9, 12, 16, 17);
  const tile = number('meetings', 'thisWeek', { target: 20 });
  const scene = await addScene(owner, [tile]);
  expect((await boardOf(owner, { scene })).readings).toEqual({
    [keyOf(tile)]: { value: 2, earlier: 1, month: 5 },
  });
  expect(Object.values((await boardOf(owner, { scene, range: 'thisYear' })).readings)).toMatchObject([
    { value: 5 },
  ]);
  await addMeetings(17);
  expect((await boardOf(owner, { scene })).readings[keyOf(tile)]).toMatchObject({ value: 3, month: 6 });
});

describe('a figure means what its label says', () => {
  const rowsOf = (figure: string, more: object = {}) =>
    owner.send('/api/matchdeck/report/rows', { method: 'POST', body: { figure, ...more } });

  test('a first date stays among the dates booked when the second is booked, or called off', async () => {
    const [a, b] = await addPeople(owner, 2);
    const match = await addMatch(owner, a, b);
    const days = async () =>
      (await rowsOf('datesBooked')).items.map(({ at }: { at: string }) => at.slice(0, 10));
    await match.update({ stage: 'introduced', introducedAt: '2027-03-01 10:00:00.000Z' });
    await match.update({ dateAt: '2027-03-15 18:00:00.000Z' });
    expect(await days()).toEqual(['2027-03-15']);
    await match.update({ stage: 'met' });
    expect(await days()).toEqual(['2027-03-15']);
    await match.update({ dateAt: '2027-04-02 18:00:00.000Z' });
    expect(await days()).toEqual(['2027-04-02', '2027-03-15']);
    await match.update({ dateAt: '' });
    expect(await days()).toEqual(['2027-03-15']);
  });

  test('a second date stays among the dates booked when the third is booked', async () => {
    const [profile, other] = await addPeople(owner, 2);
    const match = await addMatch(owner, profile, other);
    await match.update({ stage: 'introduced', introducedAt: '2027-03-01 10:00:00.000Z' });
    const days = ['2027-03-03', '2027-03-08', '2027-03-12', '2027-03-16'];
    for (const day of days) {
      await match.update({ dateAt: `${day} 18:00:00.000Z` });
      await owner.collection('feedback').create({ match: match.id, profile, verdict: 'keen' });
    }
    const { items } = await rowsOf('datesBooked');
    expect(items.map(({ at }: { at: string }) => at.slice(0, 10)).reverse()).toEqual(days);
  });

  test('a chart of a rate tells 0% from a day without rows', async () => {
    await addMeetings(16);
    const tile = number('secondDateRate', 'week', { form: 'chart' });
    const { readings } = await boardOf(owner, { scene: await addScene(owner, [tile]) });
    expect(readings[keyOf(tile)]?.bars?.lines).toEqual([[null, null, null, null, null, 0, null]]);
  });

  test('an introduction does not count for the colleague who once lost the candidate as a lead', async () => {
    const [own, other] = [await server.addUser('matchmaker'), await server.addUser('matchmaker')];
    const { profile } = await addCustomer(own, 'Sample customer', { package: (await addPackage(owner)).id });
    const [candidate] = await addPeople(owner, 1);
    const lost = { status: 'lost', lostReason: 'price', matchmaker: other.authStore.record!.id };
    await owner.collection('customers').create({ profile: candidate, ...lost });
    await (await addMatch(owner, profile, candidate)).update({ stage: 'introduced' });
    expect((await boardOf(owner)).matchmakers).toMatchObject([
      { id: own.authStore.record!.id, introductions: 1 },
    ]);
  });

  test('a term that ran out stays in the renewal rate when that customer enquires again', async () => {
    const sale = { package: (await addPackage(owner)).id, startsOn: '2026-08-01' };
    const { id } = await addCustomer(owner, 'Sample customer', sale);
    for (const change of [
      { status: 'completed' },
      { status: 'lead' },
      { status: 'lost', lostReason: 'price' },
    ]) {
      await owner.collection('customers').update(id, change);
      const { total } = await rowsOf('renewalRate', { from: '2027-01-01', to: '2027-01-31' });
      expect([change, total]).toMatchObject([change, { value: 0, rows: 1 }]);
    }
  });
});

test('what a screen counts by itself is the total of the figure’s rows', async () => {
  await addMeetings(3, 15, 17);
  const swipes = next(freshSwipes(await addPeople(owner, 15)), 200);
  await ingest(owner, {
    swipes: swipes.map((one, index) => ({ ...one, at: toInstant(Date.parse(NOW) - index * 0.1 * DAY_MS) })),
  });
  const { totals, activity, now } = await display.send('/api/matchdeck/snapshot', {});
  const counters = addBuckets({ ...NO_COUNTERS, totals }, activity, minuteOf(now));
  for (const period of PERIOD_NAMES) {
    const tiles = FIGURE_NAMES.map((figure) => number(figure, period)).filter(isCounted);
    const spans = spansOf(period, { nowMs: now, timeZone: 'Europe/Berlin' });
    for (const tile of tiles) {
      const body = { figure: tile.figure, ...PERIODS[period].days(NOW.slice(0, 10)), limit: 1 };
      const { total } = await owner.send('/api/matchdeck/report/rows', { method: 'POST', body });
      expect([tile, countNumber(counters, tile, spans).value ?? null]).toEqual([tile, total.value]);
    }
  }
});

describe('a display', () => {
  test('gets a breakdown from 5 people on, with no comparison', async () => {
    const tile = number('meetings', 'thisWeek', { target: 20 });
    await addMeetings(...times(4, 16));
    expect(await onDisplay([tile])).toEqual([{ withheld: 'few' }]);
    await addMeetings(16);
    expect(await onDisplay([tile])).toEqual([{ value: 5, month: 5 }]);
  });

  test('cannot subtract a target’s month, another tile, or a tile on another display', async () => {
    await addMeetings(...times(5, 16), 9, 9);
    const [week, month] = [number('meetings', 'thisWeek'), number('meetings', 'thisMonth')];
    // All 7 were introduced, which every display knows, and so 5 would leave 2.
    expect(await onDisplay([week])).toEqual([{ withheld: 'difference' }]);
    for (const id of await addMeetings(...times(5, 1)))
      await server.admin.sql.run(`UPDATE matches SET stage = 'introduced', metAt = '' WHERE id = '${id}'`);

    expect(await onDisplay([{ ...week, target: 9 }])).toEqual([{ value: 5 }]);
    expect(await onDisplay([month, week])).toEqual([{ value: 7 }, { withheld: 'difference' }]);
    expect(await onDisplay([week])).toEqual([{ value: 5 }]);
    expect((await boardOf(display)).outcomes).toEqual({ relationships: 0 });
    const other = await server.addDisplay();
    expect(await onDisplay([month], other)).toEqual([{ withheld: 'difference' }]);

    const preview = (audience: string) =>
      owner.send('/api/matchdeck/board/preview', { method: 'POST', body: { tiles: [month], audience } });
    expect((await preview('display')).readings).toEqual((await boardOf(other)).readings);
    expect((await preview('staff')).readings[keyOf(month)].value).toBe(7);
    await owner.collection('displays').delete(other.authStore.record!.id);
  });

  test('cannot subtract the pitches with two yeses from all pitches', async () => {
    const { id, profile } = await addCustomer(owner, 'Sample customer', {
      package: (await addPackage(owner)).id,
    });
    const [candidates, at] = [await addPeople(owner, 8), toInstant(Date.parse(NOW))];
    const pitches = candidates.map(
      (candidate) =>
        `('${newId()}', '${at}', '${id}', '${profile}', '${candidate}', 'sent', '${at}', '${at}')`,
    );
    await server.admin.sql.run(
      `INSERT INTO suggestions (id, created, customer, profile, candidate, status, at, pitchedAt) VALUES ${pitches.join()}`,
    );
    const tiles = [number('pitches'), number('pitchesMatched')];
    for (const candidate of candidates.slice(0, 6)) await addMatch(owner, profile, candidate);
    expect(await onDisplay(tiles)).toEqual([{ value: 8, earlier: 0 }, { withheld: 'difference' }]);
    for (const candidate of candidates.slice(6)) await addMatch(owner, profile, candidate);
    expect(await onDisplay(tiles)).toMatchObject([{ value: 8 }, { value: 8 }]);
  });

  test('cannot get a small bar, by itself or from the total', async () => {
    await addMeetings(...times(6, 15), ...times(5, 16), 17);
    const [total, chart] = await onDisplay([
      number('meetings', 'week'),
      number('meetings', 'week', { form: 'chart' }),
    ]);
    expect(total).toEqual({ value: 12 });
    expect(chart?.bars?.lines).toEqual([[null, null, null, null, 6, null, null]]);
  });

  test('gets a rate only when neither side of it is small', async () => {
    const ids = await addMeetings(...times(10, 9));
    const meetAgain = (some: string[]) =>
      server.admin.sql.run(`UPDATE matches SET stage = 'second date' WHERE id IN ('${some.join("', '")}')`);
    await meetAgain(ids.slice(0, 2));
    expect(await onDisplay([number('secondDateRate')])).toEqual([{ withheld: 'difference' }]);
    await meetAgain(ids.slice(0, 5));
    expect(await onDisplay([number('secondDateRate')])).toEqual([{ value: 0.5 }]);
    await meetAgain(ids.slice(0, 8));
    expect(await onDisplay([number('secondDateRate')])).toEqual([{ withheld: 'difference' }]);
  });

  test('gets the parts of a split that leave no small rest, and no matchmaker’s id', async () => {
    const { id } = await addPackage(owner);
    for (const customers of [7, 6, 2]) {
      const matchmaker = await server.addUser('matchmaker');
      for (let count = 0; count < customers; count += 1)
        await addCustomer(matchmaker, 'Sample customer', { package: id });
    }
    const by = (split: 'matchmaker' | 'package') =>
      number('runningCustomers', 'today', { form: 'split', by: split });
    expect(await onDisplay([by('matchmaker'), by('package')])).toEqual([
      { parts: [{ value: 7 }] },
      undefined,
    ]);
    const { scenes, matchmakers } = await boardOf(display);
    expect(scenes[0].tiles).toEqual([by('matchmaker')]);
    expect(matchmakers.map((row) => Object.keys(row).join())).toEqual([
      'introductions,target',
      'introductions,target,merged',
    ]);
  });
});

test('viewers and displays get no amount from a tile, a target or an alert, nor hear that one was raised', async () => {
  const viewer = await server.addUser('viewer');
  await addCustomer(owner, 'Sample customer', { package: (await addPackage(owner, { price: 777_123 })).id });
  const sales = number('sales', 'thisMonth', { target: 777_456 });
  const scene = await addScene(owner, [sales, number('likes')]);
  await showOn(owner, display, [scene]);
  const [{ head }, rules] = [await server.snapshot(), owner.collection('alertRules')];
  const condition = { kind: 'below', period: 'thisMonth', anyTime: true };
  const { id } = await rules.create({ ...condition, figure: 'sales', amount: 777_789 });
  await rules.update(id, { amount: 777_790, note: 'Under 777790' });
  await rules.create({ ...condition, figure: 'likes', threshold: 9 });

  const heard = async (client: PocketBase) =>
    JSON.stringify([
      await boardOf(client, { scene }),
      await eventsAfter(client),
      ...(await Promise.all(
        ['scenes', 'alertRules', 'alerts', 'events'].map((name) => client.collection(name).getFullList()),
      )),
    ]).match(/\b777\d{3}\b|"figure":"sales"/g);
  expect(new Set(await heard(owner))).toEqual(
    new Set(['777123', '777456', '777789', '777790', '"figure":"sales"']),
  );
  for (const client of [viewer, display]) {
    expect(await heard(client)).toBeNull();
    expect((await boardOf(client)).alerts).toMatchObject([{ figure: 'likes' }]);
    expect((await eventsAfter(client, head)).map(({ type }) => type)).toEqual([
      ...Array(5).fill('alert.withheld'),
      'alertRule.created',
      'alert.raised',
    ]);
  }
  const filter = `seq > ${head} && type = "alert.raised"`;
  expect(await viewer.collection('events').getFullList({ filter })).toMatchObject([
    { data: { figure: 'likes' } },
  ]);
});

test('an alert on money needs its amount, which may be 0', async () => {
  const rules = owner.collection('alertRules');
  const overdue = { kind: 'above', figure: 'owedOverdue' };
  for (const limit of [{}, { amount: '' }, { amount: null }, { threshold: 0 }])
    expect((await refusal(rules.create({ ...overdue, ...limit }))).response.data).toHaveProperty('amount');
  expect(await rules.create({ ...overdue, amount: 0 })).toMatchObject({ amount: 0, threshold: 0 });
  const { id } = await rules.create({ kind: 'above', figure: 'likes', threshold: 30 });
  expect((await refusal(rules.update(id, overdue))).status).toBe(400);
  expect(await rules.update(id, { ...overdue, amount: 500 })).toMatchObject({ amount: 500, threshold: 0 });
});

test('an alert can watch any figure, over its period', async () => {
  await addMeetings(9, 16);
  const raised = async () => (await owner.collection('alerts').getFullList()).map(({ period }) => period);
  for (const period of ['thisWeek', 'thisMonth'])
    await owner
      .collection('alertRules')
      .create({ kind: 'below', figure: 'meetings', period, threshold: 2, anyTime: true });
  expect(await raised()).toEqual(['thisWeek']);
  await addMeetings(17);
  await server.admin.crons.run('checkAlerts');
  await eventually(async () => expect(await raised()).toEqual([]));
});

test('the log still replays to the tables', async () => expect((await server.run('verify')).code).toBe(0));
