// The engine has no Intl, so time zones come from Go.
import { QUARTER } from '@/domain/counters';
import { type CalendarDate, type Instant, MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import type { Now } from '@/domain/validation/rules';
import { nowMs } from './now';
import { type App, pb } from './pocketbase';
import { selectText } from './sql';

export const agencyTimeZone = (app: App): string => selectText(app, 'SELECT timeZone FROM agency') || 'UTC';

/** Go answers an unknown name with UTC. */
export const isTimeZone = (name: string): boolean =>
  name !== 'Local' && new pb.Timezone(name).string() === name;

const zones = new Map<string, object>();

/** Go reads a zone's rules from the disk each time that it is asked for one. */
function zoneOf(name: string): object {
  const zone = zones.get(name) ?? new pb.Timezone(name);
  zones.set(name, zone);
  return zone;
}

/** What a clock in `timeZone` shows at a moment, as `YYYY-MM-DD HH:mm:ss`. */
export const wallClock = (epochMs: number, timeZone: string): string =>
  new pb.DateTime(toInstant(epochMs)).time().in(zoneOf(timeZone)).format('2006-01-02 15:04:05');

/** When a clock in `timeZone` shows `YYYY-MM-DD HH:mm:ss`. */
export const fromWallClock = (reading: string, timeZone: string): Instant =>
  new pb.DateTime(reading, timeZone).string();

/** The first moment of a day. Where daylight saving skips or repeats midnight, Go's answer can be an hour off. */
export function dayStart(day: CalendarDate, timeZone: string): Instant {
  const stepMs = QUARTER * MINUTE_MS;
  let epochMs = toEpochMs(fromWallClock(`${day} 00:00:00`, timeZone));
  while (wallClock(epochMs, timeZone) < day) epochMs += stepMs;
  while (wallClock(epochMs - stepMs, timeZone) > day) epochMs -= stepMs;
  return toInstant(epochMs);
}

export const agencyDayAt = (app: App, epochMs: number): CalendarDate =>
  wallClock(epochMs, agencyTimeZone(app)).slice(0, 10);

export const agencyHourAt = (app: App, epochMs: number): number =>
  Number(wallClock(epochMs, agencyTimeZone(app)).slice(11, 13));

export function nowAt(app: App): Now {
  const epochMs = nowMs();
  let today: CalendarDate | undefined;
  return {
    epochMs,
    // Looked up only when asked for: most writes are swipes, which never ask.
    get today(): CalendarDate {
      return (today ??= agencyDayAt(app, epochMs));
    },
  };
}
