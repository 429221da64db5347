import { MINUTE_MS } from './time';

export const COUNTER_NAMES = [
  'profiles',
  'customers',
  'suggestions',
  'swipes',
  'likes',
  'matches',
  'introductions',
  'meetings',
  'relationships',
] as const;

export type CounterName = (typeof COUNTER_NAMES)[number];

/**
 * What one event adds to one counter. `minute` counts from 1970 and is the business time of the row, so
 * that an imported swipe lands on its own day. It is null for a counter that is only a total.
 */
export type Count = [name: CounterName, minute: number | null, by: number];

/** Every time zone is a whole number of quarter hours from UTC, so quarters add up to anyone's days. */
export const QUARTER = 15;

/** A counter row: `span` minutes from `minute` on. Span 0, at minute 0, is the all-time total. */
export type Bucket = [name: CounterName, span: 0 | 1 | typeof QUARTER, minute: number, value: number];

/** How far back a screen holds buckets of each span, in minutes. The server keeps them all. */
export const KEPT_MINUTES = { 1: 3 * 60, [QUARTER]: 36 * 24 * 60 } as const;

export type Totals = Record<CounterName, number>;

/** Values by the minute that their bucket starts at. */
export type Series = Readonly<Record<number, number>>;

export type Activity = Record<1 | typeof QUARTER, Partial<Record<CounterName, Series>>>;

export interface Counters {
  totals: Totals;
  activity: Activity;
}

export const NO_TOTALS = Object.fromEntries(COUNTER_NAMES.map((name) => [name, 0])) as Totals;

export const NO_COUNTERS: Counters = { totals: NO_TOTALS, activity: { 1: {}, [QUARTER]: {} } };

export const minuteOf = (epochMs: number): number => Math.floor(epochMs / MINUTE_MS);

/** The counter rows that a count adds to. The server's trigger does the same in SQL. */
export function bucketsOf([name, minute, by]: Count): Bucket[] {
  if (minute === null) return [[name, 0, 0, by]];
  return [
    [name, 0, 0, by],
    [name, 1, minute, by],
    [name, QUARTER, minute - (minute % QUARTER), by],
  ];
}

/** Adds the buckets, copying only the series that they touch and dropping what has grown too old there. */
export function addBuckets(counters: Counters, buckets: readonly Bucket[], nowMinute: number): Counters {
  if (buckets.length === 0) return counters;
  const totals = { ...counters.totals };
  const touched: Record<keyof Activity, Partial<Record<CounterName, Record<number, number>>>> = {
    1: {},
    [QUARTER]: {},
  };
  for (const [name, span, minute, value] of buckets) {
    if (span === 0) totals[name] = (totals[name] ?? 0) + value;
    else if (minute >= nowMinute - KEPT_MINUTES[span]) {
      const series = (touched[span][name] ??= since(
        counters.activity[span][name],
        nowMinute - KEPT_MINUTES[span],
      ));
      series[minute] = (series[minute] ?? 0) + value;
    }
  }
  const merged = (span: keyof Activity): Activity[1] => ({ ...counters.activity[span], ...touched[span] });
  return { totals, activity: { 1: merged(1), [QUARTER]: merged(QUARTER) } };
}

function since(series: Series = {}, firstMinute: number): Record<number, number> {
  const kept: Record<number, number> = {};
  for (const key in series) if (Number(key) >= firstMinute) kept[key] = series[key] ?? 0;
  return kept;
}

/** The sum of the buckets that start in `[fromMinute, toMinute)`; `fromMinute` must start a bucket. */
export function sumBetween(series: Series = {}, span: number, fromMinute: number, toMinute: number): number {
  let sum = 0;
  for (let minute = fromMinute; minute < toMinute; minute += span) sum += series[minute] ?? 0;
  return sum;
}
