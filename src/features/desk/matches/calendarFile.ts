import { createEvent } from 'ics';
import { firstNameOf } from '@/domain/desk/firstName';
import type { Match } from '@/domain/match';
import { MINUTE_MS, toEpochMs } from '@/domain/time';

const DATE_HOURS = 2;

/** A lone carriage return would end one of the calendar's own lines. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

/** The booked date, for one side's calendar. Of the other side it holds the first name and nothing else. */
export function calendarFile(match: Match, partnerName: string, nowMs: number): string {
  const partner = firstNameOf(oneLine(partnerName));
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
