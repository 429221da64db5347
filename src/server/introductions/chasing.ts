import type { Id } from '@/domain/ids';
import { chaseDue, isDaytime } from '@/domain/introductions/chasing';
import { type Addressee, addresseeOn, awaitedSide } from '@/domain/introductions/pitch';
import type { Suggestion } from '@/domain/suggestion';
import { DAY_MS, HOUR_MS, toEpochMs, toInstant } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { id, oneOf } from '@/domain/validation/rules';
import { SNOOZABLE, type Snooze } from '@/protocol/introductions';
import { SERVER } from '@/server/caller';
import { agencyHourAt } from '@/server/clock';
import { readAll, type Unchecked } from '@/server/http';
import { situationOf } from '@/server/messages/compose';
import { holdWaiting } from '@/server/messages/delivery';
import { queueMessage } from '@/server/messages/queue';
import { barredBecause } from '@/server/messages/recipient';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { successorOf } from '@/server/privacy/successors';
import { refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { execute, selectColumn, selectNumber } from '@/server/sql';
import { IS_UNDER_WAY } from '@/server/suggestions/answerSql';
import { commit } from '@/server/transaction';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { readDrafts } from './drafts';
import { pitchReminderKind } from './pitchKinds';
import { isAway, questionsTo, setStatus } from './secondSide';

function whyNotRemind(app: App, addressee: Addressee): string | undefined {
  const situation = situationOf(app, { ...addressee, kind: pitchReminderKind.name });
  return barredBecause(pitchReminderKind, situation.profile) || pitchReminderKind.whyNot?.(situation);
}

/** Of two colleagues who remind the same person within the hour, only the first does. */
export function remind(
  writer: Writer,
  sent: Unchecked<{ suggestion: Id; drafts?: unknown }>,
): { suggestion: Id } {
  const { app, now } = writer;
  const { suggestion } = readAll<{ suggestion: Id }>({ suggestion: id }, sent);
  const row = findRow(app, 'suggestions', suggestion);
  const side = row && awaitedSide(row);
  if (!row || !side) refuseFields({ suggestion: 'This suggestion is not waiting for an answer.' });
  const addressee = addresseeOn(side, row);
  const moot = whyNotRemind(app, addressee);
  if (moot) refuseFields({ suggestion: moot });
  const draftFor = readDrafts(app, sent.drafts, [pitchReminderKind], [addressee.profile]);
  if (row.remindedAt > row.waitingSince && row.remindedAt > toInstant(now.epochMs - HOUR_MS))
    return { suggestion };
  updateRow(writer, 'suggestions', suggestion, { remindedAt: toInstant(now.epochMs) });
  // A yes that was imported, or came while the customer was away, has asked nobody.
  if (side === 'customer' && row.status === 'shortlisted') setStatus(app, row, 'sent');
  queueMessage(writer, pitchReminderKind, {
    ...addressee,
    draft: draftFor(pitchReminderKind, addressee.profile),
  });
  return { suggestion };
}

export function snooze(writer: Writer, sent: Unchecked<Snooze>): { record: Id } {
  const rules = { collection: oneOf(SNOOZABLE), record: id, until: contractDate };
  const { collection, until, ...request } = readAll<Snooze>(rules, sent);
  const record = successorOf(writer.app, collection, request.record);
  execute(writer.app, `UPDATE ${collection} SET snoozedUntil = {:until} WHERE id = {:record}`, {
    until,
    record,
  });
  return { record };
}

/** Only a question that we mailed is chased: the matchmaker may be following up any other. */
function chase(writer: Writer, row: Suggestion): void {
  const { app, now } = writer;
  const side = awaitedSide(row);
  if (!side) return;
  const addressee = addresseeOn(side, row);
  const questions = questionsTo(app, side, row);
  const [asked, ...reminders] = questions;
  if (!asked || asked.byHand || questions.some(({ status }) => status !== 'sent')) return;
  if (isAway(app, addressee.profile) || whyNotRemind(app, addressee)) return;
  // One that was cancelled or left out counts too, or the next round would write it again.
  const times = [row.remindedAt, ...reminders.map(({ sentAt }) => sentAt)].filter((at) => at > asked.sentAt);
  const remindedMs = Math.max(0, ...times.map((at) => toEpochMs(at)));
  const due = chaseDue(toEpochMs(asked.sentAt), remindedMs, now.epochMs);
  if (due === 'close') updateRow(writer, 'suggestions', row.id, { status: 'withdrawn', unanswered: true });
  if (due !== 'remind') return;
  updateRow(writer, 'suggestions', row.id, { remindedAt: toInstant(now.epochMs) });
  queueMessage(writer, pitchReminderKind, {
    ...addressee,
    details: { automatic: true },
    notAfter: toInstant(now.epochMs + DAY_MS),
  });
}

const OPEN_PITCHES = `
  SELECT id FROM suggestions WHERE first != '' AND ${IS_UNDER_WAY}
    AND (candidateAnswer = '' OR candidateAnswer = 'like' AND status != 'accepted')`;

/** A transaction for each, so that a long list does not hold up the desk. */
function chaseAll(app: App): void {
  if (!selectNumber(app, 'SELECT autoRemind FROM agency')) return;
  for (const suggestion of selectColumn<Id>(app, OPEN_PITCHES))
    commit(app, SERVER, (writer) => {
      const awake = 'id = {:suggestion} AND snoozedUntil <= {:today}';
      for (const row of selectRows(writer.app, 'suggestions', awake, { suggestion, today: writer.now.today }))
        chase(writer, row);
    });
}

export function chaseAnswers(app: App): void {
  if (isDaytime(agencyHourAt(app, nowMs()))) chaseAll(app);
}

/** A reminder that fell due after the backup was made may have been sent, or answered, since. */
export function holdDueReminders(app: App): void {
  chaseAll(app);
  holdWaiting(app);
}
