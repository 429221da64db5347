// Periods of the agency's calendar, as minutes since 1970, and what the quarter-hour counters hold for them.
import { type Activity, minuteOf, QUARTER, type Series, sumBetween } from '@/domain/counters';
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
  /** The part of `whole` that has gone by, a week or two before. */
  earlier: Period;
}

export function comparisonOf(range: RangeName, moment: Moment): Comparison {
  const { first, last, back } = RANGES[range];
  const [from, to] = [midnight(moment, first), midnight(moment, last + 1)];
  const goneBy = Math.min(to, minuteOf(moment.nowMs));
  return {
    whole: [from, to],
    earlier: [midnight(moment, first - back), daysEarlier(goneBy, back, moment.timeZone)],
  };
}

export const HEADLINES = ['swipes', 'likeRate', 'matches', 'introductions'] as const;

export type Headline = (typeof HEADLINES)[number];

type Quarters = Activity[typeof QUARTER];

/** A screen holds the past no finer than by the quarter hour, so part of one counts in proportion. */
function countIn(series: Series | undefined, [from, to]: Period): number {
  const lastQuarter = to - (to % QUARTER);
  const part = ((series?.[lastQuarter] ?? 0) * (to % QUARTER)) / QUARTER;
  return sumBetween(series, QUARTER, from, lastQuarter) + part;
}

/** The like rate is a share, and undefined without swipes. */
function valueIn(quarters: Quarters, name: Headline, period: Period): number | undefined {
  if (name !== 'likeRate') return Math.round(countIn(quarters[name], period));
  const swipes = countIn(quarters.swipes, period);
  return swipes > 0 ? countIn(quarters.likes, period) / swipes : undefined;
}

export type Compared = Record<keyof Comparison, number | undefined>;

export const compare = (quarters: Quarters, name: Headline, comparison: Comparison): Compared => ({
  whole: valueIn(quarters, name, comparison.whole),
  earlier: valueIn(quarters, name, comparison.earlier),
});
