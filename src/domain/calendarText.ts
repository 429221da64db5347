import ICAL from 'ical.js';
import { MINUTE_MS } from './time';

// A line may have 75 octets, and the library does not count the space that begins a folded one.
ICAL.foldLength = 74;

/** One line of a calendar file, as jCal (RFC 7265) spells it. The library escapes the value. */
export type CalendarLine = [name: string, parameters: object, type: string, value: string | number];

const moment = (epochMs: number): string => new Date(epochMs).toISOString().replace(/\.\d+/, '');

/** In UTC, which every calendar shows in its reader's own zone. */
export const timeLines = (startMs: number, minutes: number, nowMs: number): CalendarLine[] => [
  ['dtstamp', {}, 'date-time', moment(nowMs)],
  ['dtstart', {}, 'date-time', moment(startMs)],
  ['dtend', {}, 'date-time', moment(startMs + minutes * MINUTE_MS)],
];

export const calendarText = (head: readonly CalendarLine[], events: readonly CalendarLine[][]): string =>
  ICAL.stringify([
    'vcalendar',
    [['version', {}, 'text', '2.0'], ['prodid', {}, 'text', '-//Matchdeck//EN'], ...head],
    events.map((lines) => ['vevent', lines, []]),
  ]);
