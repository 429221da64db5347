import { addDays, type CalendarDate, daysBetween, isCalendarDate, toInstant, yearOf } from '@/domain/time';
import type { Problems } from '@/domain/validation/rules';
import type { Period } from './figure';

const LONGEST_PERIOD_YEARS = 100;

const YEARS = { first: 1900, last: 2999 } as const;

export const STEPS = ['day', 'week', 'month', 'year'] as const;

export type Step = (typeof STEPS)[number];

/** What a period is compared with: the one just before it, or the same days a quarter or a year earlier. */
export const COMPARISONS = ['before', 'quarter', 'year'] as const;

export type Comparison = (typeof COMPARISONS)[number];

const daysIn = ({ from, to }: Period): number => daysBetween(from, to) + 1;

const monthNumber = (date: CalendarDate): number => yearOf(date) * 12 + Number(date.slice(5, 7)) - 1;

/** The first day of the month that lies so many months after the date's own. */
export const monthStart = (date: CalendarDate, monthsAhead = 0): CalendarDate =>
  toInstant(Date.UTC(yearOf(date), Number(date.slice(5, 7)) - 1 + monthsAhead, 1)).slice(0, 10);

export const monthEnd = (date: CalendarDate, monthsAhead = 0): CalendarDate =>
  addDays(monthStart(date, monthsAhead + 1), -1);

/** The same day of another month, or its last when it has no such day. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const [same, last] = [monthStart(date, months).slice(0, 8) + date.slice(8), monthEnd(date, months)];
  return same < last ? same : last;
}

const monthsEarlier = ({ from, to }: Period, months: number): Period => ({
  from: addMonths(from, -months),
  to: to === monthEnd(to) ? monthEnd(to, -months) : addMonths(to, -months),
});

/**
 * A period that starts with a month goes back by whole months, so that March is compared with February and
 * March 1 to 10 with February 1 to 10. Any other goes back by its own length.
 */
export function periodBefore(period: Period, comparison: Comparison = 'before'): Period {
  const { from, to } = period;
  if (comparison !== 'before') return monthsEarlier(period, comparison === 'year' ? 12 : 3);
  if (from === monthStart(from)) return monthsEarlier(period, monthNumber(to) - monthNumber(from) + 1);
  return { from: addDays(from, -daysIn(period)), to: addDays(from, -1) };
}

/** The finest step that leaves a chart readable. */
export function stepFor(period: Period): Step {
  const days = daysIn(period);
  return days <= 45 ? 'day' : days <= 26 * 7 ? 'week' : days <= 5 * 366 ? 'month' : 'year';
}

const NEXT_STEP: Record<Step, (date: CalendarDate) => CalendarDate> = {
  day: (date) => addDays(date, 1),
  week: (date) => addDays(date, 7),
  month: (date) => monthStart(date, 1),
  year: (date) => `${yearOf(date) + 1}-01-01`,
};

/** Weeks count from the period's first day, so that they line up with those of the period before. */
export function stepsOf(period: Period, step: Step): Period[] {
  const steps: Period[] = [];
  for (let { from } = period; from <= period.to; from = NEXT_STEP[step](from)) {
    const last = addDays(NEXT_STEP[step](from), -1);
    steps.push({ from, to: last < period.to ? last : period.to });
  }
  return steps;
}

function dateProblem(date: unknown): string | undefined {
  if (typeof date !== 'string' || !isCalendarDate(date))
    return 'Must be a date that exists, written YYYY-MM-DD.';
  const isKnown = yearOf(date) >= YEARS.first && yearOf(date) <= YEARS.last;
  return isKnown ? undefined : `Must be in the years ${YEARS.first} to ${YEARS.last}.`;
}

export const isPeriod = (period: Partial<Period>): period is Period =>
  Object.keys(periodProblems(period)).length === 0;

export function periodProblems(period: { from?: unknown; to?: unknown }): Problems {
  const [first, last] = [dateProblem(period.from), dateProblem(period.to)];
  if (first || last) return { ...(first && { from: first }), ...(last && { to: last }) };
  const { from, to } = period as Period;
  if (to < from) return { to: 'Must not be before the first day.' };
  const isTooLong = to > addMonths(from, LONGEST_PERIOD_YEARS * 12);
  return isTooLong ? { to: `A period is at most ${LONGEST_PERIOD_YEARS} years long.` } : {};
}
