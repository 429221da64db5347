// A booked date that cannot go ahead is still in two calendars, until it is called off.
import type { Id } from '@/domain/ids';
import { bothSides, isDateAhead } from '@/domain/introductions/dates';
import type { Message } from '@/domain/messages/message';
import { toInstant } from '@/domain/time';
import type { BlockedDate } from '@/protocol/introductions';
import { datesAheadOf, noteLostDatesOf } from '@/server/desk/lostDates';
import { obstacleTo } from '@/server/desk/matchRules';
import { queueMessage } from '@/server/messages/queue';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import type { Writer } from '@/server/writes/writeRules';
import { cancellationKind, invitationKind } from './dateKinds';
import { callOff } from './meeting';
import { messagesTo } from './pairMessages';

/** Read off the rows as they are, so it does not matter by which way the cause was written. */
export function blockedDates(app: App): BlockedDate[] {
  const now = toInstant(nowMs());
  return selectRows(app, 'matches', 'dateAt > {:now} ORDER BY dateAt', { now })
    .filter((match) => isDateAhead(match, now))
    .flatMap((match) => {
      const reason = match.stage === 'ended' ? 'The match has ended.' : obstacleTo(app, match, false);
      return reason ? { match: match.id, reason } : [];
    });
}

/** Staff may not be at their desk before the date. One that was arranged without mail is left to them. */
export function callOffAfterWithdrawal(writer: Writer, person: Id): void {
  for (const match of datesAheadOf(writer, person)) {
    const uninvited = bothSides(match).filter(
      (one) =>
        !messagesTo(writer.app, one, invitationKind).some(
          ({ status, byHand, details }) =>
            status === 'sent' && !byHand && details.dateNumber === match.dateNumber,
        ),
    );
    const drafts = uninvited.map(({ profile }) => ({
      kind: cancellationKind.name,
      profile,
      delivery: 'none',
    }));
    if (uninvited.every(({ profile }) => profile === person)) callOff(writer, { match: match.id, drafts });
  }
}

const SENT_ENTRIES = `about = {:person} AND +status = 'sent' AND NOT byHand AND invitation IS NOT NULL ORDER BY rowid`;

/** Before the match and the messages about the person go. These cancellations are about nobody, and so outlive them. */
export function callOffBeforeErasure(writer: Writer, person: Id): void {
  const sent = selectRows(writer.app, 'messages', SENT_ENTRIES, { person });
  const latest = new Map<string, Message>(sent.map((one) => [`${one.profile} ${one.invitation?.uid}`, one]));
  for (const { profile, invitation } of latest.values()) {
    if (invitation?.method !== 'REQUEST' || invitation.startsAt <= toInstant(writer.now.epochMs)) continue;
    const { startsAt: dateAt, uid } = invitation;
    queueMessage(writer, cancellationKind, { profile, details: { dateAt, uid }, notAfter: dateAt });
  }
  noteLostDatesOf(writer, person);
}
