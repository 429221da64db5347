// Periods of the agency's calendar, as minutes since 1970, and what the quarter-hour counters hold for them.
import { type Activity, minuteOf, QUARTER, sumBetween } from '@/domain/counters';
import { addDays, DAY_MS, MINUTE_MS } from '@/domain/time';
import { dateIn, fromWallClockMs, startOfDay, wallClockMs } from '@/domain/zonedTime';

export type Period = readonly [fromMinute: number, toMinute: number];

export interface Moment {
  nowMs: number;
  timeZone: string;
}

export const RANGE_NAMES = ['today', 'yesterday', 'week', 'fortnight'] as const;

export type RangeName = (typeof RANGE_NAMES)[number];

/** Days counted from today, and how many days earlier the same weekdays are compared. */
const RANGES: Record<RangeName, { first: number; last: number; back: number }> = {
  today: { first: 0, last: 0, back: 7 },
  yesterday: { first: -1, last: -1, back: 7 },
  week: { first: -6, last: 0, back: 7 },
  fortnight: { first: -13, last: 0, back: 14 },
};

export const midnight = ({ nowMs, timeZone }: Moment, daysAhead: number): number =>
  minuteOf(startOfDay(addDays(dateIn(nowMs, timeZone), daysAhead), timeZone));

/** When the clock showed the same time, which across a change to daylight saving is not 24 hours a day. */
const daysEarlier = (minute: number, days: number, timeZone: string): number =>
  minuteOf(fromWallClockMs(wallClockMs(minute * MINUTE_MS, timeZone) - days * DAY_MS, timeZone));

export interface Comparison {
  whole: Period;
  /** `whole` up to the last whole quarter hour, since the past is kept no finer. */
  settled: Period;
  /** The same hours as `settled`, a week or two before. */
  earlier: Period;
}

export function comparisonOf(range: RangeName, moment: Moment): Comparison {
  const { first, last, back } = RANGES[range];
  const [from, to] = [midnight(moment, first), midnight(moment, last + 1)];
  const nowMinute = minuteOf(moment.nowMs);
  const cut = Math.min(to, nowMinute - (nowMinute % QUARTER));
  return {
    whole: [from, to],
    settled: [from, cut],
    earlier: [midnight(moment, first - back), daysEarlier(cut, back, moment.timeZone)],
  };
}

export const HEADLINES = ['swipes', 'likeRate', 'matches', 'introductions'] as const;

export type Headline = (typeof HEADLINES)[number];

type Quarters = Activity[typeof QUARTER];

/** The like rate is a share, and undefined without swipes. */
function valueIn(quarters: Quarters, name: Headline, period: Period): number | undefined {
  if (name !== 'likeRate') return sumBetween(quarters[name], QUARTER, ...period);
  const swipes = sumBetween(quarters.swipes, QUARTER, ...period);
  return swipes > 0 ? sumBetween(quarters.likes, QUARTER, ...period) / swipes : undefined;
}

export type Compared = Record<keyof Comparison, number | undefined>;

export const compare = (quarters: Quarters, name: Headline, comparison: Comparison): Compared => ({
  whole: valueIn(quarters, name, comparison.whole),
  settled: valueIn(quarters, name, comparison.settled),
  earlier: valueIn(quarters, name, comparison.earlier),
});
