// The steps of a match that tell the two. Each can be sent twice, and tells nobody what they already know.
import type { Id } from '@/domain/ids';
import { bookedDate, bothSides, calledOff } from '@/domain/introductions/dates';
import type { Addressee } from '@/domain/introductions/pitch';
import type { Match } from '@/domain/match';
import type { Message } from '@/domain/messages/message';
import { oneLine } from '@/domain/messages/template';
import { addDays, type Instant, toEpochMs, toInstant } from '@/domain/time';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import { type FieldRules, id, instant } from '@/domain/validation/rules';
import type { Booking, DateStep } from '@/protocol/introductions';
import { agencyDayAt, agencyTimeZone, fromWallClock } from '@/server/clock';
import { obstacleTo } from '@/server/desk/matchRules';
import { readFields, type Unchecked } from '@/server/http';
import type { MessageKind } from '@/server/messages/kind';
import { queueMessage } from '@/server/messages/queue';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import {
  cancellationKind,
  type DateDetails,
  dateReminderKind,
  feedbackRequestKind,
  introductionKind,
  invitationKind,
} from './dateKinds';
import { type DraftFor, readDrafts } from './drafts';
import { cancelUnsent, messagesTo } from './pairMessages';

const MORNING = '10:00:00';
const FEEDBACK_WITHIN_DAYS = 7;

const STEP_RULES = { match: id, seenDateAt: instant };
const BOOKING_RULES = {
  ...STEP_RULES,
  dateAt: MATCH_RULES.dateAt,
  datePlace: MATCH_RULES.datePlace,
} as FieldRules;

const requireMatch = (app: App, match: Id): Match =>
  findRow(app, 'matches', match) ?? refuseFields({ match: 'There is no such match.' });

const draftsOf = (
  app: App,
  sent: Unchecked<DateStep>,
  match: Match,
  ...kinds: MessageKind<never>[]
): DraftFor => readDrafts(app, sent.drafts, kinds, [match.profileA, match.profileB]);

export function introduce(writer: Writer, sent: Unchecked<DateStep>): { match: Id } {
  const { app } = writer;
  const match = requireMatch(app, readFields<DateStep>(STEP_RULES, sent, 'match').match);
  const draftFor = draftsOf(app, sent, match, introductionKind);
  const obstacle = match.stage === 'ended' ? 'This match has ended.' : obstacleTo(app, match, true);
  if (obstacle) refuseFields({ stage: obstacle });
  if (match.stage === 'matched') updateRow(writer, 'matches', match.id, { stage: 'introduced' });
  for (const one of bothSides(match))
    if (messagesTo(app, one, introductionKind).length === 0)
      queueMessage(writer, introductionKind, { ...one, draft: draftFor(introductionKind, one.profile) });
  return { match: match.id };
}

function refuseIfChanged({ dateAt }: Match, { seenDateAt }: DateStep, wanted: Instant): void {
  if (seenDateAt !== undefined && dateAt !== seenDateAt && dateAt !== wanted)
    refuseFields({ dateAt: 'Someone else has changed this date meanwhile.' });
}

const aboutThisDate = (app: App, one: Addressee, match: Match, ...kinds: MessageKind<never>[]): Message[] =>
  messagesTo(app, one, ...kinds).filter(({ details }) => details.dateNumber === match.dateNumber);

const lastEntry = (app: App, one: Addressee, match: Match): Message['invitation'] | undefined =>
  aboutThisDate(app, one, match, invitationKind, cancellationKind).pop()?.invitation;

/** A merge may have given the match another id since the first invitation. */
const detailsOf = (app: App, one: Addressee, match: Match): DateDetails => ({
  dateAt: match.dateAt,
  dateNumber: match.dateNumber,
  uid: lastEntry(app, one, match)?.uid ?? `${match.id}-${match.dateNumber}@matchdeck`,
});

function cancelFollowUps(writer: Writer, one: Addressee, match: Match): void {
  const planned = aboutThisDate(writer.app, one, match, dateReminderKind, feedbackRequestKind);
  cancelUnsent(writer, planned, 'The date was moved or called off.');
}

function invite(writer: Writer, one: Addressee, match: Match, draftFor: DraftFor): void {
  const { app, now } = writer;
  const day = agencyDayAt(app, toEpochMs(match.dateAt));
  const morning = (daysLater: number): Instant =>
    fromWallClock(`${addDays(day, daysLater)} ${MORNING}`, agencyTimeZone(app));
  const details = detailsOf(app, one, match);
  // A booking may be entered afterwards, or have waited on a tablet.
  const queue = (kind: MessageKind<DateDetails>, notAfter: Instant, notBefore?: Instant): void => {
    if (notAfter > toInstant(now.epochMs))
      queueMessage(writer, kind, {
        ...one,
        details,
        notBefore,
        notAfter,
        draft: draftFor(kind, one.profile),
      });
  };
  cancelFollowUps(writer, one, match);
  queue(invitationKind, match.dateAt);
  if (now.today < addDays(day, -1)) queue(dateReminderKind, match.dateAt, morning(-1));
  queue(feedbackRequestKind, morning(FEEDBACK_WITHIN_DAYS), morning(1));
}

export function book(writer: Writer, sent: Unchecked<Booking>): { match: Id } {
  const { app } = writer;
  const request = readFields<Booking>(BOOKING_RULES, sent, 'match', 'dateAt');
  const stored = requireMatch(app, request.match);
  const draftFor = draftsOf(app, sent, stored, invitationKind, dateReminderKind, feedbackRequestKind);
  const { dateAt, datePlace = bookedDate(stored) && stored.datePlace } = request;
  refuseIfChanged(stored, request, dateAt);
  updateRow(writer, 'matches', stored.id, { dateAt, datePlace });
  const match = requireMatch(app, stored.id);
  if (match.stage === 'ended' || !bookedDate(match))
    refuseFields({ dateAt: 'That date is over. Choose another time.' });
  const obstacle = match.dateAt > toInstant(writer.now.epochMs) && obstacleTo(app, match, false);
  if (obstacle) refuseFields({ stage: obstacle });
  const isRepeat = dateAt === stored.dateAt && datePlace === stored.datePlace;
  for (const one of bothSides(match)) {
    const entry = lastEntry(app, one, match);
    const knows =
      entry?.method === 'REQUEST' && entry.startsAt === dateAt && entry.place === oneLine(datePlace);
    const isPlanned = aboutThisDate(app, one, match, feedbackRequestKind).some(
      ({ details }) => details.dateAt === dateAt,
    );
    if (!isRepeat || !(entry ? knows : isPlanned)) invite(writer, one, match, draftFor);
  }
  return { match: match.id };
}

export function callOff(writer: Writer, sent: Unchecked<DateStep>): { match: Id } {
  const { app, now } = writer;
  const request = readFields<DateStep>(STEP_RULES, sent, 'match');
  const match = requireMatch(app, request.match);
  const draftFor = draftsOf(app, sent, match, cancellationKind);
  refuseIfChanged(match, request, '');
  if (match.introducedAt && !match.dateAt) return { match: match.id };
  if (!bookedDate(match)) refuseFields({ match: 'No date is booked that could be called off.' });
  for (const one of bothSides(match)) {
    cancelFollowUps(writer, one, match);
    if (match.dateAt > toInstant(now.epochMs))
      queueMessage(writer, cancellationKind, {
        ...one,
        details: detailsOf(app, one, match),
        notAfter: match.dateAt,
        draft: draftFor(cancellationKind, one.profile),
      });
  }
  updateRow(writer, 'matches', match.id, calledOff(match));
  return { match: match.id };
}
