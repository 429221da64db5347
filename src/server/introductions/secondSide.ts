// What follows from the answers to a pitch, whichever way they come.
import { mayBeShown } from '@/domain/card';
import type { Id } from '@/domain/ids';
import { addresseeOn, awaitedSide } from '@/domain/introductions/pitch';
import type { Message } from '@/domain/messages/message';
import type { Profile } from '@/domain/profile';
import type { Side, Suggestion, SuggestionStatus } from '@/domain/suggestion';
import { mayTakePart } from '@/domain/takingPart';
import { SECOND_MS, toInstant } from '@/domain/time';
import { returnCredit } from '@/server/desk/charges';
import { customerWithProfile } from '@/server/desk/contracts';
import { queueMessage } from '@/server/messages/queue';
import { noMailServer } from '@/server/messages/recipient';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { execute, selectNumber } from '@/server/sql';
import type { Update, Writer } from '@/server/writes/writeRules';
import { matchBetween } from './matchIn';
import { cancelUnsent, messagesTo } from './pairMessages';
import { bothSaidYesKind, pitchKind, pitchReminderKind } from './pitchKinds';

/** A yes that staff tapped in can be undone for a few seconds, and a mail cannot. */
const UNDO_MS = 10 * SECOND_MS;

/** What this side has been asked since the pitch, reminders included. */
export const questionsTo = (app: App, side: Side, row: Suggestion): Message[] =>
  messagesTo(app, addresseeOn(side, row), pitchKind, pitchReminderKind).filter(
    ({ created }) => created >= row.pitchedAt,
  );

/** In SQL, because the musts were checked at the pitch, and no refusal may reach the one who answers. */
export function setStatus(app: App, { id }: Suggestion, status: SuggestionStatus): void {
  execute(app, 'UPDATE suggestions SET status = {:status} WHERE id = {:id}', { id, status });
}

/** Someone who is taking a break is asked only by a matchmaker who means to. */
export const isAway = (app: App, profile: Id): boolean =>
  findRow(app, 'profiles', profile)?.status !== 'active' ||
  customerWithProfile(app, profile)?.status === 'on hold';

/** Sending the details may use a credit, so a customer who could not answer now is left to their matchmaker. */
function canBeSentDetails(app: App, row: Suggestion): boolean {
  const [own, candidate] = [row.profile, row.candidate].map((id) => findRow(app, 'profiles', id) as Profile);
  return Boolean(own && candidate && !isAway(app, own.id) && mayTakePart(own) && mayBeShown(candidate, own));
}

export function askSecond(writer: Writer, row: Suggestion, afterMs = 0): void {
  const { app, now } = writer;
  const side = awaitedSide(row);
  if (!side || side === row.first) return;
  if (row.status === 'shortlisted') {
    if (!canBeSentDetails(app, row)) return;
    setStatus(app, row, 'sent');
  }
  if (questionsTo(app, side, row).length > 0) return;
  queueMessage(writer, pitchKind, {
    ...addresseeOn(side, row),
    draft: row.secondDraft ?? {},
    notBefore: toInstant(now.epochMs + afterMs),
  });
}

/** Home lists the match in any case, so without a mail server there is nothing to report as failed. */
function tellMatchmakers(writer: Writer, row: Suggestion): void {
  const { app } = writer;
  const match = matchBetween(app, row.profile, row.candidate);
  if (match?.stage !== 'matched' || noMailServer(app)) return;
  const [own, others] = [row.profile, row.candidate].map((id) => customerWithProfile(app, id)?.matchmaker);
  for (const user of [own || row.pitchedBy, others])
    if (user)
      queueMessage(writer, bothSaidYesKind, {
        ...addresseeOn('customer', row),
        user,
        key: `${match.id} ${user}`,
      });
}

/** The candidate's yes was taken back. Unless the customer has heard by now, it is as if they had not been sent anything. */
function unaskCustomer(writer: Writer, row: Suggestion): void {
  const { app } = writer;
  const questions = questionsTo(app, 'customer', row);
  const hasAnswered = `SELECT count(*) FROM swipes WHERE swiper = {:profile} AND target = {:about}`;
  if (questions.length === 0 || questions.some(({ status }) => status === 'sent')) return;
  if (selectNumber(app, hasAnswered, { ...addresseeOn('customer', row) })) return;
  cancelUnsent(writer, questions, 'Their answer is no longer awaited.');
  if (row.status === 'sent') setStatus(app, row, 'shortlisted');
  returnCredit(writer, row, 'Details never sent');
}

const MERGED_SINCE = `EXISTS (SELECT 1 FROM events WHERE type = 'merge.created' AND seq > {:seq})`;

export function followAnswer(writer: Writer, row: Suggestion, update: Update<Suggestion>): void {
  const { app, caller } = writer;
  const { seq, before, data, batch } = update;
  const isYes = data.status === 'accepted' || data.candidateAnswer === 'like';
  if (isYes && row.snoozedUntil)
    execute(app, `UPDATE suggestions SET snoozedUntil = '' WHERE id = {:id}`, { id: row.id });
  // The pitch itself has seen to its messages. An import or a merge sends nothing.
  if (!row.first || data.pitchedAt || batch || selectNumber(app, MERGED_SINCE, { seq })) return;
  if (isYes) {
    const waitsForAbsentee = awaitedSide(row) === 'candidate' && isAway(app, row.candidate);
    if (!waitsForAbsentee) askSecond(writer, row, caller.id ? UNDO_MS : 0);
    tellMatchmakers(writer, row);
  } else if (row.first === 'candidate' && before.candidateAnswer === 'like') unaskCustomer(writer, row);
}
