import { type CalendarLine, calendarText, timeLines } from '@/domain/calendarText';
import { cardNameOf, type Named } from '@/domain/cardName';
import { DATE_MINUTES } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { oneLine } from '@/domain/messages/template';
import { MINUTE_MS, toEpochMs } from '@/domain/time';

/** The booked date, for one side's calendar. Of the other side it holds the card name and nothing else. */
export function calendarFile(match: Match, other: Named | null | undefined, nowMs: number): string {
  const [partner, place] = [oneLine(cardNameOf(other)), oneLine(match.datePlace)];
  const location: CalendarLine[] = place ? [['location', {}, 'text', place]] : [];
  const event: CalendarLine[] = [
    // With the same id and a higher sequence, a calendar moves the entry instead of adding one.
    ['uid', {}, 'text', `${match.id}-${match.dateNumber}@matchdeck`],
    ['sequence', {}, 'integer', Math.max(0, Math.floor((nowMs - toEpochMs(match.created)) / MINUTE_MS))],
    ...timeLines(toEpochMs(match.dateAt), DATE_MINUTES, nowMs),
    ['summary', {}, 'text', partner ? `Date with ${partner}` : 'Date'],
    ...location,
    ['class', {}, 'text', 'PRIVATE'],
  ];
  return calendarText([['method', {}, 'text', 'PUBLISH']], [event]);
}
