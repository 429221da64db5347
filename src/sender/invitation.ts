import { type CalendarLine, calendarText, timeLines } from '@/domain/calendarText';
import type { Invitation } from '@/domain/messages/message';
import { oneLine } from '@/domain/messages/template';
import { toEpochMs } from '@/domain/time';
import type { MailAddress } from '@/protocol/sender';

/** An iTIP request or cancellation (RFC 5546) with one attendee, since attendees see each other's addresses. */
export function invitationFile(invitation: Invitation, organiser: MailAddress, attendee: string): string {
  const { method, uid, sequence, title, place, startsAt, minutes } = invitation;
  const location: CalendarLine[] = place ? [['location', {}, 'text', oneLine(place)]] : [];
  const event: CalendarLine[] = [
    ['uid', {}, 'text', uid],
    ['sequence', {}, 'integer', sequence],
    ...timeLines(toEpochMs(startsAt), minutes, Date.now()),
    ['summary', {}, 'text', oneLine(title)],
    ...location,
    ['status', {}, 'text', method === 'CANCEL' ? 'CANCELLED' : 'CONFIRMED'],
    ['class', {}, 'text', 'PRIVATE'],
    ['organizer', organiser.name ? { cn: organiser.name } : {}, 'cal-address', `mailto:${organiser.address}`],
    ['attendee', { role: 'REQ-PARTICIPANT', rsvp: 'FALSE' }, 'cal-address', `mailto:${attendee}`],
  ];
  return calendarText([['method', {}, 'text', method]], [event]);
}
