// The bars of a chart are given by their edges: one more minute than there are bars.
import { minuteOf, QUARTER, type Series, sumBetween } from '@/domain/counters';
import { DAY_MINUTES, WEEKDAYS, weekdayAt } from '@/domain/openingHours';
import { MINUTE_MS } from '@/domain/time';
import { wallClockMs } from '@/domain/zonedTime';
import { midnight, type Moment, type Period } from './periods';

const edges = (steps: number, edgeAt: (index: number) => number): number[] =>
  Array.from({ length: steps + 1 }, (_, index) => edgeAt(index));

export const lastMinutes = (nowMs: number, minutes: number): number[] =>
  edges(minutes, (index) => minuteOf(nowMs) + 1 - minutes + index);

/** A day has 23, 24 or 25 of them. */
export const hoursOf = ([from, to]: Period): number[] =>
  edges(Math.ceil((to - from) / 60), (index) => Math.min(from + index * 60, to));

export const lastDays = (moment: Moment, days: number): number[] =>
  edges(days, (index) => midnight(moment, index + 1 - days));

export const sumsBetween = (series: Series | undefined, span: number, bounds: readonly number[]): number[] =>
  bounds.slice(0, -1).map((from, index) => sumBetween(series, span, from, bounds[index + 1] ?? from));

export const HEAT_WEEKS = 4;

/** Sums by weekday, Monday first, and by hour on the agency's clock, over the last four weeks. */
export function heatOf(quarters: Series = {}, { nowMs, timeZone }: Moment): number[][] {
  const heat = WEEKDAYS.map(() => Array<number>(24).fill(0));
  const offsetAt = (minute: number): number => minuteOf(wallClockMs(minute * MINUTE_MS, timeZone)) - minute;
  const end = minuteOf(nowMs) - (minuteOf(nowMs) % QUARTER) + QUARTER;
  for (let day = end - HEAT_WEEKS * 7 * DAY_MINUTES; day < end; day += DAY_MINUTES) {
    // Asking for an offset is slow, and on all but two days a year it holds all day.
    const steady = offsetAt(day) === offsetAt(day + DAY_MINUTES) ? offsetAt(day) : undefined;
    for (let minute = day; minute < day + DAY_MINUTES; minute += QUARTER) {
      const wallMinute = minute + (steady ?? offsetAt(minute));
      const [hours = [], hour] = [heat[weekdayAt(wallMinute)], Math.floor(wallMinute / 60) % 24];
      hours[hour] = (hours[hour] ?? 0) + (quarters[minute] ?? 0);
    }
  }
  return heat;
}
