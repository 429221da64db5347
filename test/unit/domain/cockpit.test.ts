import fc from 'fast-check';
import { isBroken } from '@/domain/alert';
import { type CockpitFigures, forDisplay } from '@/domain/cockpit/figures';
import { compare, comparisonOf } from '@/domain/cockpit/periods';
import { heatOf, hoursOf, lastDays, sumsBetween } from '@/domain/cockpit/steps';
import { minutesOpen, type OpeningHours, USUAL_HOURS, WEEKDAYS } from '@/domain/openingHours';

const minute = (iso: string) => Date.parse(iso) / 60_000;
const at = (iso: string, timeZone = 'Europe/Berlin') => ({ nowMs: Date.parse(iso), timeZone });
const series = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([iso, value]) => [minute(iso), value]));

describe('today', () => {
  const quarters = {
    swipes: series({
      '2027-03-02T09:45+01:00': 4,
      '2027-03-02T10:00+01:00': 100,
      '2027-03-08T23:45+01:00': 50,
      '2027-03-09T00:00+01:00': 6,
      '2027-03-09T10:00+01:00': 2,
    }),
    likes: series({ '2027-03-02T09:45+01:00': 1, '2027-03-09T00:00+01:00': 3 }),
  };
  const today = (name: 'swipes' | 'likeRate', iso: string) =>
    compare(quarters, name, comparisonOf('today', at(iso)));

  test('counts up to now, and compares with last week up to the same minute', () => {
    expect(today('swipes', '2027-03-09T10:00+01:00')).toEqual({ whole: 8, earlier: 4 });
    expect(today('swipes', '2027-03-09T10:05+01:00')).toEqual({ whole: 8, earlier: 37 });
    expect(today('swipes', '2027-03-09T10:15+01:00')).toEqual({ whole: 8, earlier: 104 });
    expect(today('likeRate', '2027-03-09T10:03+01:00')).toEqual({ whole: 3 / 8, earlier: 1 / 24 });
  });

  test('starts again at the agency’s midnight, with no like rate', () => {
    expect(today('swipes', '2027-03-09T23:59:59+01:00').whole).toBe(8);
    expect(today('swipes', '2027-03-10T00:00+01:00')).toEqual({ whole: 0, earlier: 0 });
    expect(today('likeRate', '2027-03-10T00:00+01:00').whole).toBeUndefined();
  });

  test.each([
    ['2027-03-28T12:00+02:00', 'Europe/Berlin', 23, '2027-03-28T00:00+01:00', '2027-03-21T12:00+01:00'],
    ['2027-10-31T12:00+01:00', 'Europe/Berlin', 25, '2027-10-31T00:00+02:00', '2027-10-24T12:00+02:00'],
    ['2027-09-05T12:00-03:00', 'America/Santiago', 23, '2027-09-05T01:00-03:00', '2027-08-29T12:00-04:00'],
    ['2027-03-09T12:00+05:45', 'Asia/Kathmandu', 24, '2027-03-09T00:00+05:45', '2027-03-02T12:00+05:45'],
  ])('at %s in %s has %i hours', (now, timeZone, hours, start, weekBefore) => {
    const { whole, earlier } = comparisonOf('today', at(now, timeZone));
    expect([whole[0], hoursOf(whole).length - 1, earlier[1]]).toEqual([
      minute(start),
      hours,
      minute(weekBefore),
    ]);
  });
});

test('days and the heat map follow the agency’s clock across a change to daylight saving', () => {
  const swipes = series({
    '2027-03-21T23:45+01:00': 1,
    '2027-03-28T23:45+02:00': 2,
    '2027-03-29T00:00+02:00': 4,
  });
  const moment = at('2027-03-29T09:00+02:00');
  expect(sumsBetween(swipes, 15, lastDays(moment, 3))).toEqual([0, 2, 4]);
  const heat = heatOf(swipes, moment);
  expect([heat[6][23], heat[0][0], heat.flat().filter(Boolean).length]).toEqual([3, 4, 2]);
});

test.each<[Partial<OpeningHours>, string, number | undefined]>([
  [{}, '2027-03-09T08:59Z', undefined],
  [{}, '2027-03-09T09:30Z', 30],
  [{}, '2027-03-09T18:00Z', undefined],
  [{}, '2027-03-13T12:00Z', undefined],
  [{ from: '20:00', to: '02:00' }, '2027-03-13T01:00Z', 300],
  [{ from: '20:00', to: '02:00' }, '2027-03-08T01:00Z', undefined],
  [{ from: '00:00', to: '00:00' }, '2027-03-09T00:05Z', 24 * 60 + 5],
  [{ from: '00:00', to: '00:00', days: [...WEEKDAYS] }, '2027-03-09T00:00Z', 7 * 24 * 60],
])('with hours %j, a clock at %s has been open for %s minutes', (hours, clock, expected) =>
  expect(minutesOpen({ ...USUAL_HOURS, ...hours }, minute(clock))).toBe(expected),
);

test('a silence is counted from opening time', () => {
  const rule = { kind: 'silence', figure: 'swipes', threshold: 30, anyTime: false, paused: false } as const;
  const after = (open?: number) =>
    isBroken(rule, { minutesOpen: open, hasSwipeWithin: () => false, figure: () => 0 });
  expect([after(undefined), after(29), after(30)]).toEqual([false, false, true]);
});

test('no row that a display gets covers fewer than 5 customers, and none can be had by subtraction', () => {
  const look = { scene: 'pulse', theme: 'arya-orange', darkTheme: true } as const;
  fc.assert(
    fc.property(fc.array(fc.nat(12), { maxLength: 8 }), (sizes) => {
      const matchmakers = sizes.map((customers) => ({
        id: 'marked',
        customers,
        introductions: 1,
        target: 2,
      }));
      const outcomes = { meetings: 5, relationships: 1 };
      const figures: CockpitFigures = { overdue: 4, atRisk: 0, outcomes, matchmakers, alerts: [] };
      const shown = forDisplay(figures, look);
      const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
      const rows = shown.matchmakers.map(({ customers }) => customers);
      expect(Math.min(...rows)).toBeGreaterThanOrEqual(5);
      expect(sum(rows)).toBe(sum(sizes) < 5 ? 0 : sum(sizes));
      expect(JSON.stringify(shown)).not.toContain('marked');
      expect(shown).toMatchObject({
        overdue: null,
        atRisk: 0,
        outcomes: { meetings: 5, relationships: null },
      });
    }),
    { seed: 5 },
  );
});
