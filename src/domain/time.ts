/** A moment in UTC, as PocketBase writes it: `2027-03-09 18:00:00.000Z`. Empty when unknown. */
export type Instant = string;

/** A day on the calendar, `YYYY-MM-DD`, the same in every time zone. Empty when unknown. */
export type CalendarDate = string;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Filters compare instants as text, so one written with a `T` would match the wrong rows. */
export const toInstant = (epochMs: number): Instant => new Date(epochMs).toISOString().replace('T', ' ');

export const toEpochMs = (instant: Instant): number => Date.parse(instant.replace(' ', 'T'));

export function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const epochMs = Date.parse(text);
  // Engines roll February 30 over into March; only the way back shows it.
  return !Number.isNaN(epochMs) && toInstant(epochMs).startsWith(text);
}

const ISO_MOMENT = /^(\d{4}-\d{2}-\d{2})(?:[T ](\d{2}:\d{2})(:\d{2})?(\.\d+)?\s*(Z|[+-]\d{2}:?\d{2})?)?$/;

/** Reads an ISO 8601 date or date and time, in UTC unless it names an offset. */
export function parseInstant(text: string): Instant | undefined {
  const [, date, time = '00:00', seconds = ':00', fraction = '.', zone = 'Z'] = ISO_MOMENT.exec(text) ?? [];
  if (!date || !isCalendarDate(date)) return undefined;
  const offset = zone.replace(/(\d{2})(\d{2})/, '$1:$2');
  const epochMs = Date.parse(`${date}T${time}${seconds}${fraction.padEnd(4, '0').slice(0, 4)}${offset}`);
  return Number.isNaN(epochMs) ? undefined : toInstant(epochMs);
}

const TYPED_TIME = /^([01]?\d|2[0-3])(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m\.?)?$/i;

/** `HH:MM` from a time as people type it: `9`, `9.30`, `1430` or `2:30 pm`. */
export function readClockTime(typed: string): string | undefined {
  const [, hours, minutes = '00', half] = TYPED_TIME.exec(typed.trim()) ?? [];
  if (!hours || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

export const addDays = (date: CalendarDate, days: number): CalendarDate =>
  toInstant(Date.parse(date) + days * DAY_MS).slice(0, 10);

export const daysBetween = (from: CalendarDate, to: CalendarDate): number =>
  Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

export const yearOf = (date: CalendarDate): number => Number(date.slice(0, 4));

export const fullYearsBetween = (from: CalendarDate, to: CalendarDate): number =>
  yearOf(to) - yearOf(from) - (to.slice(5) < from.slice(5) ? 1 : 0);

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** `9 March 2027`, which every reader takes for the same day. */
export const dateInWords = (date: CalendarDate): string =>
  `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]} ${yearOf(date)}`;
