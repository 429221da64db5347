// Where twins each have a row of which one person can have only one: what the remaining row takes from the other.
import { type Customer, isRunning } from '@/domain/customer';
import type { Attendee, AttendeeStatus } from '@/domain/evenings/evening';
import type { Feedback } from '@/domain/feedback';
import { mergedLead } from '@/domain/leads/merged';
import { type Match, STAGES } from '@/domain/match';
import type { Suggestion, SuggestionStatus } from '@/domain/suggestion';
import type { Swipe } from '@/domain/swipe';

export const laterAnswer = (kept: Swipe, other: Swipe): Swipe =>
  other.at > kept.at ? { ...other, reason: other.reason || kept.reason } : kept;

const PROGRESS: readonly SuggestionStatus[] = [
  'withdrawn',
  'proposed',
  'shortlisted',
  'sent',
  'accepted',
  'declined',
];

export const furtherSuggestion = (kept: Suggestion, other: Suggestion): Suggestion =>
  PROGRESS.indexOf(other.status) > PROGRESS.indexOf(kept.status) ? other : kept;

const ATTENDANCE: readonly AttendeeStatus[] = [
  'invited',
  'cancelled',
  'no-show',
  'waiting',
  'booked',
  'left',
  'arrived',
];

/** Whoever booked and then came as a walk-in stays in the room, under the number that they wear. */
export const furtherAttendee = (kept: Attendee, other: Attendee): Attendee =>
  ATTENDANCE.indexOf(other.status) > ATTENDANCE.indexOf(kept.status) ? other : kept;

/** An ending comes just after the stage at which it happened. */
const progressOf = ({ stage, endedFrom }: Match): number =>
  stage === 'ended' ? STAGES.indexOf(endedFrom || 'matched') + 0.5 : STAGES.indexOf(stage);

export function furtherMatch(kept: Match, other: Match): Match {
  const [ahead, behind] = progressOf(other) > progressOf(kept) ? [other, kept] : [kept, other];
  const isSameDate = ahead.dateNumber === behind.dateNumber;
  return {
    ...ahead,
    verdictA: ahead.verdictA || (isSameDate ? behind.verdictA : ''),
    verdictB: ahead.verdictB || (isSameDate ? behind.verdictB : ''),
  };
}

export const bothComments = (kept: Feedback, other: Feedback): Feedback => ({
  ...kept,
  comment: [...new Set([kept.comment, other.comment])].filter(Boolean).join('\n\n'),
});

const STANDINGS: Record<Customer['status'], number> = {
  lost: 0,
  lead: 1,
  completed: 2,
  cancelled: 2,
  active: 3,
  'on hold': 3,
};

const standingOf = ({ status, termEnd }: Customer): string => `${STANDINGS[status]} ${termEnd}`;

/** The terms of the running contract that ends last. Two running ones become one term that covers both. */
export function longerContract(kept: Customer, other: Customer): Customer {
  const [main, lesser] = standingOf(other) > standingOf(kept) ? [other, kept] : [kept, other];
  const startsEarlier = isRunning(lesser) && lesser.termStart && lesser.termStart < main.termStart;
  return {
    ...main,
    ...mergedLead(main, lesser),
    matchmaker: main.matchmaker || lesser.matchmaker,
    termStart: startsEarlier ? lesser.termStart : main.termStart,
  };
}

/** A pair has one spelling, and each verdict stays with the one who gave it. */
export const inOrder = (match: Match): Match =>
  match.profileA < match.profileB
    ? match
    : {
        ...match,
        profileA: match.profileB,
        profileB: match.profileA,
        verdictA: match.verdictB,
        verdictB: match.verdictA,
        owesA: match.owesB,
        owesB: match.owesA,
      };
