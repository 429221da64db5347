import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc';
import { type CalendarDate, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@/domain/time';
import { wallClockMs } from '@/domain/zonedTime';
import type { Calendar } from './calendar';

dayjs.extend(utc);

/** A day on the calendar is the same day in every time zone, so none is applied. */
export const formatDate = (date: CalendarDate, pattern: string): string => dayjs.utc(date).format(pattern);

export const formatInZone = (epochMs: number, timeZone: string, pattern: string): string =>
  dayjs.utc(wallClockMs(epochMs, timeZone)).format(pattern);

export const formatMoment = (epochMs: number, { timeZone, dateFormat }: Calendar): string =>
  formatInZone(epochMs, timeZone, `${dateFormat} HH:mm:ss`);

/** The pattern for a day in words, with day and month in the order of the device's date format. */
export const dayInWords = ({ dateFormat }: Calendar): string =>
  dateFormat.startsWith('D') ? 'dddd D MMMM' : 'dddd, MMMM D';

const UNITS = [
  ['d', DAY_MS],
  ['h', HOUR_MS],
  ['min', MINUTE_MS],
] as const;

/** In its largest whole unit: `45 s`, `3 min`, `2 d`. */
export function formatDuration(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, size]) => ms >= size) ?? ['s', SECOND_MS];
  return `${Math.floor(Math.max(ms, 0) / unitMs)} ${unit}`;
}

const JUST_NOW_MS = 5 * SECOND_MS;
const RELATIVE_LIMIT_MS = 30 * DAY_MS;

/** `3 min ago` or `in 2 d`; beyond a month, the date. */
export function formatRelative(epochMs: number, nowMs: number, { timeZone, dateFormat }: Calendar): string {
  const distanceMs = Math.abs(nowMs - epochMs);
  if (distanceMs < JUST_NOW_MS) return 'just now';
  if (distanceMs >= RELATIVE_LIMIT_MS) return formatInZone(epochMs, timeZone, dateFormat);
  return epochMs < nowMs ? `${formatDuration(distanceMs)} ago` : `in ${formatDuration(distanceMs)}`;
}
