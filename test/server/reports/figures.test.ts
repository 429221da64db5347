import { Random } from '@/cli/sample/random';
import { AGENCY_ID } from '@/domain/agency';
import { FIGURE_NAMES, type FigureName, FIGURES, isMoney } from '@/domain/figures/catalogue';
import { CONTRACT_SPLITS, type Filter, type Period, type Reading } from '@/domain/figures/figure';
import { ageOf } from '@/domain/profile';
import { REPORTED } from '@/domain/reports/report';
import { AGE_BANDS, type Supply } from '@/domain/reports/shortage';
import { fold } from '@/domain/text';
import { addDays } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { REPORTS_API, type RowsRequest } from '@/protocol/reports';
import { startServer, type TestServer } from '../../support/server';
import { addHistory, below, NOW, ZONES } from './history';
import { type Counted, countPlainly, fetchTables, sum, type Tables } from './plainCount';

let server: TestServer;
let keys: Awaited<ReturnType<typeof addHistory>>;
let tables: Tables;

beforeAll(async () => {
  server = await startServer({ settableClock: true });
  server.setClock(NOW);
  keys = await addHistory(server);
  tables = await fetchTables(server.admin);
});
afterAll(() => server.stop());

const setZone = (timeZone: string) => server.owner.collection('agency').update(AGENCY_ID, { timeZone });

async function wholeList(request: RowsRequest, limit: number) {
  const first = await call(server.owner, REPORTS_API.rows, { ...request, limit });
  const items = [...first.items];
  for (let page = first; page.next; items.push(...page.items))
    page = await call(server.owner, REPORTS_API.rows, { ...request, limit, after: page.next });
  return { items, total: first.total! };
}

function select(name: FigureName, rows: Counted[], period: Period | undefined, filter: Filter) {
  const { time, splits } = FIGURES[name];
  const fits = (own: Record<string, string>) =>
    splits.every((split) => filter[split] === undefined || filter[split] === (own[split] ?? ''));
  return rows.filter(
    (row) =>
      (time === 'now' || !period || (row.day >= period.from && row.day <= period.to)) && row.keys.some(fits),
  );
}

function tallyOf(name: FigureName, rows: Counted[]) {
  const total = sum(rows.map(({ amount }) => amount));
  const isAverage = ['share', 'days'].includes(FIGURES[name].unit);
  const value = !isAverage
    ? Math.round(total)
    : rows.length > 0
      ? expect.closeTo(total / rows.length, 9)
      : null;
  return { value, sum: expect.closeTo(total, 9), rows: rows.length };
}

function expectReading(name: FigureName, reading: Reading, all: Counted[], period: Period, filter: Filter) {
  const tally = (within: Period, more = {}) =>
    tallyOf(name, select(name, all, within, { ...filter, ...more }));
  const asked = { name, period, filter };
  expect({ asked, ...reading }).toMatchObject({ asked, ...tally(period) });
  for (const step of reading.series ?? [])
    expect({ asked, ...step }).toMatchObject({ asked, ...tally(step) });
  for (const [split, parts] of Object.entries(reading.splits ?? {})) {
    const known = [...new Set(all.flatMap((row) => row.keys.map((own) => own[split] ?? '')))];
    const wanted = known
      .filter((key) => key === (filter[split as keyof Filter] ?? key))
      .map((key) => [key, { key, ...tally(period, { [split]: key }) }] as const)
      .filter(([, { rows }]) => rows > 0);
    expect([asked, Object.fromEntries(parts.map((part) => [part.key, part]))]).toEqual([
      asked,
      Object.fromEntries(wanted),
    ]);
  }
}

test.each(Object.entries(ZONES))(
  'in %s, every figure equals a plain count and its list',
  async (zone, changes) => {
    await setZone(zone);
    const random = new Random(zone);
    const counted = countPlainly(tables, zone, NOW);
    const upTo = (days: number) => Math.floor(random.next() * days);
    const periods = changes.flatMap((day) => [
      { from: day, to: addDays(day, upTo(random.pick([2, 40, 500]))) },
      { from: addDays(day, -1 - upTo(random.pick([2, 150, 500]))), to: addDays(day, -upTo(2)) },
    ]);
    for (const [index, period] of periods.entries()) {
      const filter = Object.fromEntries(
        CONTRACT_SPLITS.filter(() => index > 0 && random.chance(0.35)).map((split) => [
          split,
          random.pick(keys[split]),
        ]),
      );
      const report = await call(server.owner, REPORTS_API.report, {
        ...period,
        ...filter,
        by: random.pick(CONTRACT_SPLITS),
      });
      expect(Object.keys(report.figures)).toEqual(REPORTED);
      for (const name of ['sales', 'cash', 'introductions'] as const)
        expect(report[name]).toBe(report.figures[name]!.value);
      for (const name of REPORTED) {
        const { before, ...reading } = report.figures[name]!;
        expectReading(name, reading, counted[name], period, filter);
        if (FIGURES[name].time === 'period')
          expectReading(name, before!, counted[name], report.before, filter);
      }
      for (const name of FIGURE_NAMES) {
        const rows = select(name, counted[name], period, filter);
        const { items, total } = await wholeList({ figure: name, ...period, filter }, 150);
        const asked = { name, period, filter };
        expect([asked, total]).toEqual([asked, tallyOf(name, rows)]);
        expect([
          asked,
          Object.fromEntries(items.map(({ id, person, other }) => [id, person + other])),
        ]).toEqual([asked, Object.fromEntries(rows.map(({ id, people }) => [id, people.join('')]))]);
        expect([asked, items.map(({ id }) => id).sort()]).toEqual([asked, rows.map(({ id }) => id).sort()]);
        expect(sum(items.map(({ amount }) => amount))).toBeCloseTo(total.sum, 9);
      }
    }
  },
);

test('every figure has rows in this history, and equals their count for all time', async () => {
  await setZone('Europe/London');
  const counted = countPlainly(tables, 'Europe/London', NOW);
  for (const name of FIGURE_NAMES) {
    const { total } = await call(server.owner, REPORTS_API.rows, { figure: name, limit: 1 });
    expect([name, counted[name].length > 2, total]).toMatchObject([name, true, tallyOf(name, counted[name])]);
  }
});

test('a viewer gets every figure but the amounts', async () => {
  const viewer = await server.addUser('viewer');
  const report = await call(viewer, REPORTS_API.report, {
    from: '2025-01-01',
    to: '2026-12-31',
    by: 'package',
  });
  expect(Object.keys(report.figures)).toEqual(REPORTED.filter((name) => !isMoney(name)));
  expect(JSON.stringify(report)).not.toMatch(/"(sales|cash|refunds|owed)/);
  for (const figure of ['sales', 'cash', 'refunds', 'owed', 'owedOverdue'] as const)
    await expect(call(viewer, REPORTS_API.rows, { figure })).rejects.toMatchObject({ status: 403 });
  const { items } = await call(viewer, REPORTS_API.rows, { figure: 'packagesSold' });
  expect(new Set(items.map(({ amount }) => amount))).toEqual(new Set([1]));
});

test.each([
  [{ from: '2026-02-30', to: '2026-03-01' }, 'from'],
  [{ from: '2026-03-02', to: '2026-03-01' }, 'to'],
  [{ from: '1900-01-01', to: '2026-03-01' }, 'to'],
  [{ from: '2026-03-01' }, 'to'],
  [{ from: '2026-03-01', to: '2026-03-01', by: 'city' }, 'by'],
])('a report for %j is refused', async (request, field) => {
  await expect(call(server.owner, REPORTS_API.report, request as never)).rejects.toMatchObject({
    status: 400,
    response: { data: { [field]: expect.anything() } },
  });
});

test('the pool’s numbers equal a plain count, and their lists', async () => {
  await setZone('Europe/London');
  const years = (person: object) => ageOf(person, NOW.slice(0, 10))?.years;
  const wishes = tables.customers
    .filter(({ status, owed }) => ['active', 'on hold'].includes(status) && owed > 0)
    .map((customer) => {
      const person = tables.profiles.find(({ id }) => id === customer.profile)!;
      const [{ min, max } = {} as Record<string, number>, age = NaN] = [
        person.preferences?.[0],
        years(person),
      ];
      const [youngest, oldest] = [min ?? Math.min(age, max ?? age) - 5, max ?? Math.max(age, min ?? age) + 5];
      const ages = Array.from({ length: 103 }, (_, n) => n + 18).filter(
        (one) => one >= youngest && one <= oldest,
      );
      return {
        customer,
        person,
        ages,
        isPlaced: ages.length > 0 && person.gender && person.seeking.length > 0,
      };
    });
  const onHold = tables.customers.filter(({ status }) => status === 'on hold').map(({ profile }) => profile);
  const available = tables.profiles.filter(
    ({ id, consent, availability }) =>
      consent?.length > 0 && availability !== 'relationship' && !onHold.includes(id),
  );

  function plainly({ gender, seeks, band, place }: Supply) {
    const inBand = (age = 0) => age >= AGE_BANDS[band]![0] && age <= AGE_BANDS[band]![1];
    const inPlace = (city: string) => place === undefined || fold(city) === place;
    const waiting = wishes.filter(
      ({ person, ages }) =>
        person.gender === seeks &&
        person.seeking.includes(gender) &&
        ages.some(inBand) &&
        inPlace(person.city),
    );
    const shares = waiting.map(
      ({ customer, person, ages }) =>
        (customer.owed * ages.filter(inBand).length) / ages.length / person.seeking.length,
    );
    const people = available.filter(
      (one) =>
        one.gender === gender &&
        (one.seeking.length === 0 || one.seeking.includes(seeks)) &&
        inBand(years(one)) &&
        inPlace(one.city),
    );
    return { customers: waiting.length, owed: expect.closeTo(sum(shares), 9), available: people.length };
  }

  const { everywhere, byCity, unplaced } = await call(server.owner, REPORTS_API.pool, {});
  const owed = sum(wishes.filter(({ isPlaced }) => isPlaced).map(({ customer }) => customer.owed));
  for (const supplies of [everywhere, byCity]) {
    expect(sum(supplies.map((supply) => supply.owed))).toBeCloseTo(owed, 9);
    for (const supply of supplies) expect(supply).toMatchObject(plainly(supply));
    const segment = supplies.filter((supply) => supply.available > 0)[below(3)]!;
    expect((await wholeList({ figure: 'waiting', segment }, 2)).items).toHaveLength(segment.customers);
    expect((await wholeList({ figure: 'available', segment }, 2)).items).toHaveLength(segment.available);
  }
  expect(unplaced).toBe(wishes.filter(({ isPlaced }) => !isPlaced).length);
  expect((await wholeList({ figure: 'unplaced' }, 50)).items).toHaveLength(unplaced);
});
