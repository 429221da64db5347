import ICAL from 'ical.js';
import type { Invitation } from '@/domain/messages/message';
import { oneLine } from '@/domain/messages/template';
import { MINUTE_MS, toEpochMs } from '@/domain/time';
import type { MailAddress } from '@/protocol/sender';

// A line may have 75 octets, and the library does not count the space that begins a folded one.
ICAL.foldLength = 74;

const moment = (epochMs: number): string => new Date(epochMs).toISOString().replace(/\.\d+/, '');

/** An iTIP request or cancellation (RFC 5546) with one attendee, since attendees see each other's addresses. */
export function invitationFile(invitation: Invitation, organiser: MailAddress, attendee: string): string {
  const { method, uid, sequence, title, place, startsAt, minutes } = invitation;
  const event = [
    ['uid', {}, 'text', uid],
    ['sequence', {}, 'integer', sequence],
    ['dtstamp', {}, 'date-time', moment(Date.now())],
    ['dtstart', {}, 'date-time', moment(toEpochMs(startsAt))],
    ['dtend', {}, 'date-time', moment(toEpochMs(startsAt) + minutes * MINUTE_MS)],
    ['summary', {}, 'text', oneLine(title)],
    ...(place ? [['location', {}, 'text', oneLine(place)]] : []),
    ['status', {}, 'text', method === 'CANCEL' ? 'CANCELLED' : 'CONFIRMED'],
    ['class', {}, 'text', 'PRIVATE'],
    ['organizer', organiser.name ? { cn: organiser.name } : {}, 'cal-address', `mailto:${organiser.address}`],
    ['attendee', { role: 'REQ-PARTICIPANT', rsvp: 'FALSE' }, 'cal-address', `mailto:${attendee}`],
  ];
  const head = [
    ['version', {}, 'text', '2.0'],
    ['prodid', {}, 'text', '-//Matchdeck//EN'],
    ['method', {}, 'text', method],
  ];
  return ICAL.stringify(['vcalendar', head, [['vevent', event, []]]]);
}
