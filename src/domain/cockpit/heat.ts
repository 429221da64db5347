import { minuteOf, QUARTER, type Series } from '@/domain/counters';
import { DAY_MINUTES, WEEKDAYS, weekdayAt } from '@/domain/openingHours';
import { MINUTE_MS } from '@/domain/time';
import { wallClockMs } from '@/domain/zonedTime';
import type { Moment } from './counted';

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
