import { createEvent } from 'ics';
import { cardNameOf, type Named } from '@/domain/cardName';
import type { Match } from '@/domain/match';
import { MINUTE_MS, toEpochMs } from '@/domain/time';

const DATE_HOURS = 2;

/** A lone carriage return would end one of the calendar's own lines. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

/** The booked date, for one side's calendar. Of the other side it holds the card name and nothing else. */
export function calendarFile(match: Match, other: Named | null | undefined, nowMs: number): string {
  const partner = oneLine(cardNameOf(other));
  const { error, value } = createEvent({
    // With the same id and a higher sequence, a calendar moves the entry instead of adding one.
    uid: `${match.id}-${match.dateNumber}@matchdeck`,
    sequence: Math.max(0, Math.floor((nowMs - toEpochMs(match.created)) / MINUTE_MS)),
    productId: 'Matchdeck',
    title: partner ? `Date with ${partner}` : 'Date',
    location: oneLine(match.datePlace) || undefined,
    start: toEpochMs(match.dateAt),
    duration: { hours: DATE_HOURS },
    classification: 'PRIVATE',
  });
  if (!value) throw error;
  return value;
}
