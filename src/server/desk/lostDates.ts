// A match that is deleted can no longer be called off, so its date leaves a task behind.
import type { Id } from '@/domain/ids';
import { isDateAhead } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { dateInWords, toEpochMs, toInstant } from '@/domain/time';
import { agencyTimeZone, wallClock } from '@/server/clock';
import { selectRows } from '@/server/rows';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { colleagueProblems, customerWithProfile } from './contracts';

export function datesAheadOf({ app, now }: Writer, person: Id): Match[] {
  const at = toInstant(now.epochMs);
  const theirs = '(profileA = {:person} OR profileB = {:person}) AND +dateAt > {:at}';
  return selectRows(app, 'matches', theirs, { person, at }).filter((match) => isDateAhead(match, at));
}

/** The task does not name the other person, who may be about to be erased. */
export function noteLostDate(writer: Writer, match: Match, leaving?: Id): void {
  const { app, caller, now } = writer;
  if (!isDateAhead(match, toInstant(now.epochMs))) return;
  const clock = wallClock(toEpochMs(match.dateAt), agencyTimeZone(app));
  const title = `Make sure they know that their date on ${dateInWords(clock.slice(0, 10))} at ${clock.slice(11, 16)} is off`;
  for (const profile of [match.profileA, match.profileB].filter((side) => side !== leaving)) {
    const assignee = [customerWithProfile(app, profile)?.matchmaker, caller.id].find(
      (colleague) => colleague && !colleagueProblems(app, 'assignee', colleague).assignee,
    );
    createRow(writer, 'tasks', { profile, title, assignee: assignee ?? '' });
  }
}

export function noteLostDatesOf(writer: Writer, leaving: Id): void {
  for (const match of datesAheadOf(writer, leaving)) noteLostDate(writer, match, leaving);
}
