// Needs Intl, which the server's JavaScript engine lacks: it has src/server/clock.ts instead.
import { type CalendarDate, HOUR_MS, MINUTE_MS, toInstant } from './time';

const DAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const DAY_AND_TIME = { weekday: 'short', hour: 'numeric', minute: 'numeric', hourCycle: 'h23' } as const;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** From the weekday and the time that the zone's clock shows. A TV's browser cannot name the offset itself. */
function offsetMs(epochMs: number, timeZone: string): number {
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { ...DAY_AND_TIME, timeZone });
  clocks.set(timeZone, clock);
  const [, day = '', hours, minutes] = /(\w+)\D+(\d+):(\d+)/.exec(clock.format(epochMs)) ?? [];
  const utc = new Date(epochMs);
  const daysAhead = ((DAYS.indexOf(day) - utc.getUTCDay() + 8) % 7) - 1;
  const hoursAhead = daysAhead * 24 + Number(hours) - utc.getUTCHours();
  return hoursAhead * HOUR_MS + (Number(minutes) - utc.getUTCMinutes()) * MINUTE_MS;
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
