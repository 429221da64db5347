// Needs Intl, which the server's JavaScript engine lacks: it has src/server/clock.ts instead.
import { type CalendarDate, HOUR_MS, MINUTE_MS, toInstant } from './time';

const clocks = new Map<string, Intl.DateTimeFormat>();

function offsetMs(epochMs: number, timeZone: string): number {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(timeZone, clock);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(clock.format(epochMs)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS);
}

/** The moment whose UTC reading is what a clock in `timeZone` shows at `epochMs`. */
export const wallClockMs = (epochMs: number, timeZone: string): number =>
  epochMs + offsetMs(epochMs, timeZone);

/** When a clock in `timeZone` shows `wallMs`. A time that daylight saving skips gives the time after the gap. */
export function fromWallClockMs(wallMs: number, timeZone: string): number {
  const [before = 0, after = 0] = [-24, 24].map(
    (hours) => wallMs - offsetMs(wallMs + hours * HOUR_MS, timeZone),
  );
  return [before, after].find((epochMs) => wallClockMs(epochMs, timeZone) === wallMs) ?? before;
}

export const dateIn = (epochMs: number, timeZone: string): CalendarDate =>
  toInstant(wallClockMs(epochMs, timeZone)).slice(0, 10);

export const startOfDay = (date: CalendarDate, timeZone: string): number =>
  fromWallClockMs(Date.parse(date), timeZone);
