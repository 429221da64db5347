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

/** Matches in which either side is this matchmaker's customer. */
export const lookedAfterBy = (matchmaker: Id): Condition => ({
  anyOf: ['profileA', 'profileB'].map((side) => is(`${side}.customers_via_profile.matchmaker`, matchmaker)),
});
