import { isBroken } from '@/domain/alert';
import { countBars, countNumber, edgesOf, spansOf } from '@/domain/cockpit/counted';
import { heatOf } from '@/domain/cockpit/heat';
import { paceOf } from '@/domain/cockpit/pace';
import { earlierDays, type PeriodName, PERIODS } from '@/domain/cockpit/periods';
import { scenesDue, scheduleOf } from '@/domain/cockpit/schedule';
import { NO_TOTALS } from '@/domain/counters';
import type { Slot } from '@/domain/display';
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
  function today(figure: 'swipes' | 'likeRate', iso: string) {
    const counters = { totals: NO_TOTALS, activity: { 1: {}, 15: quarters } };
    const { value, earlier } = countNumber(
      counters,
      { form: 'number', figure, period: 'today' },
      spansOf('today', at(iso)),
    );
    return { whole: value, earlier };
  }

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
    const { whole, earlier } = spansOf('today', at(now, timeZone));
    expect([whole[0], edgesOf('today', at(now, timeZone)).starts.length, earlier[1]]).toEqual([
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
  const { lines } = countBars({ 1: {}, 15: { swipes } }, ['swipes'], edgesOf('week', moment));
  expect(lines).toEqual([[0, 0, 0, 0, 0, 2, 4]]);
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
  const rule = {
    kind: 'silence',
    figure: 'swipes',
    period: '',
    threshold: 30,
    anyTime: false,
    paused: false,
  } as const;
  const after = (open?: number) =>
    isBroken(rule, { minutesOpen: open, hasSwipeWithin: () => false, figure: () => 0 });
  expect([after(undefined), after(29), after(30)]).toEqual([false, false, true]);
});

test.each<[PeriodName, string, string, string]>([
  ['thisWeek', '2027-03-07', '2027-03-01 2027-03-07', '2027-02-22 2027-02-28'],
  ['thisWeek', '2027-03-09', '2027-03-08 2027-03-14', '2027-03-01 2027-03-02'],
  ['thisMonth', '2027-03-09', '2027-03-01 2027-03-31', '2027-02-01 2027-02-09'],
  ['thisMonth', '2027-03-30', '2027-03-01 2027-03-31', '2027-02-01 2027-02-28'],
  ['lastMonth', '2027-03-31', '2027-02-01 2027-02-28', '2027-01-01 2027-01-31'],
  ['thirtyDays', '2027-03-30', '2027-03-01 2027-03-30', '2027-01-30 2027-02-28'],
  ['thisYear', '2028-02-29', '2028-01-01 2028-12-31', '2027-01-01 2027-02-28'],
])('%s on %s is %s, against %s', (period, today, days, earlier) => {
  const both = [PERIODS[period].days(today), earlierDays(period, today)];
  expect(both.map(({ from, to }) => `${from} ${to}`)).toEqual([days, earlier]);
});

test.each([
  ['2027-04-01T09:00Z', 0, 0],
  ['2027-04-11T00:00Z', 8, -2],
  ['2027-04-11T23:59Z', 12, 2],
  ['2027-02-15T00:00Z', 15, 0],
])('at %s, %i of a target of 30 are %i ahead of the pace', (clock, done, ahead) =>
  expect(paceOf(done, 30, Date.parse(clock)).ahead).toBe(ahead),
);

describe('a schedule', () => {
  const slots: Slot[] = [
    { days: ['Fri'], from: '20:00', to: '02:00', scenes: ['gone', 'party'] },
    { days: ['Fri', 'Sat'], from: '00:00', to: '00:00', scenes: ['weekend'] },
    { days: ['Mon'], from: '00:00', to: '00:00', scenes: ['gone'] },
  ];
  const exists = (key: string) => key !== 'gone';

  test.each([
    ['2027-03-12T19:59Z', 'weekend'],
    ['2027-03-12T20:00Z', 'party'],
    ['2027-03-13T01:59Z', 'party'],
    ['2027-03-13T02:00Z', 'weekend'],
    ['2027-03-14T00:00Z', 'own'],
    ['2027-03-15T12:00Z', 'own'],
  ])('at %s shows %s', (clock, scene) =>
    expect(scenesDue(scheduleOf({ scene: 'rotate', scenes: ['own'], slots }, exists), minute(clock))).toEqual(
      [scene],
    ),
  );

  test('falls back on the starting scenes when none of its own is left', () =>
    expect(scheduleOf({ scene: 'rotate', scenes: ['gone'], slots: null }, exists)).toEqual({
      usual: ['pulse', 'rhythm', 'journey'],
      slots: [],
    }));
});
