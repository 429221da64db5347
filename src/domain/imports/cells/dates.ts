import { fold } from '@/domain/text';
import {
  type CalendarDate,
  DAY_MS,
  type Instant,
  isCalendarDate,
  parseInstant,
  toEpochMs,
  toInstant,
} from '@/domain/time';
import { fromWallClockMs } from '@/domain/zonedTime';
import { choices } from './words';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

const readMonth = choices({
  '01': 'jan, january, januar, janner, janv, janvier, ene, enero',
  '02': 'feb, february, februar, fev, fevr, fevrier, febrero',
  '03': 'mar, march, mrz, marz, maerz, mars, marzo',
  '04': 'apr, april, avr, avril, abr, abril',
  '05': 'may, mai, mayo',
  '06': 'jun, june, juni, juin, junio',
  '07': 'jul, july, juli, juil, juillet, julio',
  '08': 'aug, august, aout, ago, agosto',
  '09': 'sep, sept, september, septembre, septiembre',
  '10': 'oct, october, okt, oktober, octobre, octubre',
  '11': 'nov, november, novembre, noviembre',
  '12': 'dec, december, dez, dezember, decembre, dic, diciembre',
});

/** A date and time as written. Without an offset it is a clock's reading, in no time zone. */
interface Written {
  date: CalendarDate;
  time: string;
  offset?: string;
}

const two = (digits: string | number): string => String(digits).padStart(2, '0');

const CLOCK =
  /(?:t|,? +(?:at |um |a )?)(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)? *(?:([ap])\.? ?m\.?|uhr)? *(z|utc|gmt)? *(?:([+-])(\d{1,2}):?(\d\d)?)?$/;

function splitClock(text: string): Omit<Written, 'date'> & { day: string } {
  const found = CLOCK.exec(text);
  if (!found) return { day: text, time: '00:00' };
  const [, hour = '', minute, second = '00', fraction = '', half, utc, sign, hours = '', minutes = '00'] =
    found;
  const hourOfDay = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : hour;
  return {
    day: text.slice(0, found.index),
    time: `${two(hourOfDay)}:${minute}:${second}${fraction.replace(',', '.')}`,
    offset: sign ? `${sign}${two(hours)}:${minutes}` : utc && 'Z',
  };
}

const WEEKDAY = /^[a-z]+\.?,? +(?=.*[a-z]{3})|^[a-z]+\.?,? +(?=\d+[./-])/;

function partsOf(day: string, order: DateOrder): (string | undefined)[] {
  const compact = /^(\d{4})(\d\d)(\d\d)$/.exec(day);
  if (compact) return compact.slice(1);
  const parts = day
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de|del)\b/g, '')
    .match(/\d+|[a-z]+/g);
  if (parts?.length !== 3) return [];
  const [a = '', b = '', c = ''] = parts;
  if (/^\d{4}$/.test(a)) return [a, b, c];
  if (/\D/.test(a)) return [c, a, b];
  return /\D/.test(b) || order === 'dmy' ? [c, b, a] : [c, a, b];
}

const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);

/** A spreadsheet's count of days, or seconds or milliseconds since 1970. */
function fromCount(text: string): Written | undefined {
  const isSerial = /^\d{5}(?:[.,]\d+)?$/.test(text);
  if (!isSerial && !/^\d{10}(?:\d{3})?$/.test(text)) return undefined;
  const days = Number(text.replace(',', '.'));
  const epochMs = isSerial
    ? SPREADSHEET_EPOCH_MS + Math.round((days * DAY_MS) / 1000) * 1000
    : Number(text.padEnd(13, '0'));
  const instant = toInstant(epochMs);
  return { date: instant.slice(0, 10), time: instant.slice(11, 23), offset: isSerial ? undefined : 'Z' };
}

/** A two-digit year is the latest one that is not after `latestYear`. */
function readWritten(text: string, order: DateOrder, latestYear: number): Written | undefined {
  const counted = fromCount(text);
  if (counted) return counted;
  const { day, ...clock } = splitClock(fold(text));
  const [year = '', month = '', dayOfMonth = ''] = partsOf(day, order);
  const fullYear = /^\d\d$/.test(year) ? latestYear - ((latestYear - Number(year)) % 100) : year;
  const date = `${fullYear}-${/\D/.test(month) ? readMonth(month) : two(month)}-${two(dayOfMonth)}`;
  return isCalendarDate(date) ? { date, ...clock } : undefined;
}

/** The day as it is written: a birthday is the same in every time zone. */
export const readDate = (text: string, order: DateOrder, latestYear: number): CalendarDate | undefined =>
  readWritten(text, order, latestYear)?.date;

/** A time that names no offset is what the agency's own clock showed. */
export function readMoment(
  text: string,
  order: DateOrder,
  latestYear: number,
  timeZone: string,
): Instant | undefined {
  const written = readWritten(text, order, latestYear);
  const instant = written && parseInstant(`${written.date} ${written.time}${written.offset ?? ''}`);
  return !instant || written.offset ? instant : toInstant(fromWallClockMs(toEpochMs(instant), timeZone));
}

/** Whether the day-month order can matter to this cell. */
export const startsWithDayOrMonth = (text: string): boolean =>
  /^(?:\D+ )?\d{1,2}[./ -]+\d{1,2}[./ -]+\d/.test(text);

export function dateOrderNamedIn(title: string): DateOrder | undefined {
  if (/\b(?:dd|tt|jj)\W?mm/i.test(title)) return 'dmy';
  return /\bmm\W?dd/i.test(title) ? 'mdy' : undefined;
}
