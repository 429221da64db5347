// What needs attention today. Home and the lists behind it ask with the same conditions.
import { RUNNING_STATUSES } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { type Condition, is, isOneOf } from '@/domain/query';
import { addDays, type CalendarDate, toInstant } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';

const ENDING_WITHIN_DAYS = 30;

/** An unknown date is the empty text, which sorts before every day. */
const onOrBefore = (field: string, day: CalendarDate): Condition[] => [
  { field, op: '!=', value: '' },
  { field, op: '<=', value: day },
];

export const overdue = (today: CalendarDate): Condition[] => onOrBefore('nextDue', addDays(today, -1));

/** Nobody can be reminded of what an erased or deleted customer left unpaid. */
export const overdueInstalments = (today: CalendarDate): Condition[] => [
  { field: 'dueOn', op: '<', value: today },
  { field: 'unpaid', op: '>', value: 0 },
  { field: 'customer', op: '!=', value: '' },
];

export const atRisk = (today: CalendarDate): Condition[] => onOrBefore('riskFrom', today);

export const ending = (today: CalendarDate): Condition[] => [
  isOneOf('status', RUNNING_STATUSES),
  ...onOrBefore('termEnd', addDays(today, ENDING_WITHIN_DAYS)),
];

export const feedbackOutstanding = (today: CalendarDate): Condition[] => onOrBefore('feedbackDue', today);

export const datesOn = (day: CalendarDate, timeZone: string): Condition[] => [
  { field: 'dateAt', op: '>=', value: toInstant(startOfDay(day, timeZone)) },
  { field: 'dateAt', op: '<', value: toInstant(startOfDay(addDays(day, 1), timeZone)) },
  { field: 'stage', op: '!=', value: 'ended' },
];

export const tasksDue = (today: CalendarDate): Condition[] => [
  is('done', false),
  ...onOrBefore('due', today),
];

/** Pitches and sent details to which neither side has said anything. */
export const FIRST_ANSWERS: readonly Condition[] = [
  isOneOf('status', ['shortlisted', 'sent']),
  { anyOf: [is('status', 'sent'), is('first', 'candidate')] },
  is('candidateAnswer', ''),
];

/** Exactly one side has said yes, and the other nothing. */
export const WAITING_YESES: readonly Condition[] = [
  isOneOf('status', ['shortlisted', 'sent', 'accepted']),
  { anyOf: [isOneOf('status', ['sent', 'accepted']), is('first', 'candidate')] },
  { anyOf: [is('status', 'accepted'), is('candidateAnswer', 'like')] },
  { anyOf: [isOneOf('status', ['shortlisted', 'sent']), is('candidateAnswer', '')] },
];

export const TO_INTRODUCE: readonly Condition[] = [is('stage', 'matched')];

export const USED_UP: readonly Condition[] = [
  is('status', 'active'),
  is('owed', 0),
  { field: 'granted', op: '>', value: 0 },
];

export const awake = (today: CalendarDate): Condition => ({ field: 'snoozedUntil', op: '<=', value: today });

export const snoozed = (today: CalendarDate): Condition => ({ field: 'snoozedUntil', op: '>', value: today });

/** Matches in which either side is this matchmaker's customer. */
export const lookedAfterBy = (matchmaker: Id): Condition => ({
  anyOf: ['profileA', 'profileB'].map((side) => is(`${side}.customers_via_profile.matchmaker`, matchmaker)),
});
