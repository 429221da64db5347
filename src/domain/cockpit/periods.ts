// The periods that a tile or an alert can cover. They move with the agency's calendar.
import type { Period } from '@/domain/figures/figure';
import { monthEnd, monthStart, periodBefore } from '@/domain/figures/periods';
import { addDays, type CalendarDate } from '@/domain/time';

interface MovingPeriod {
  label: string;
  /** Follows the name of a figure. */
  within: string;
  /** What it is compared with. `{day}` stands for the weekday on which that begins. */
  before: string;
  days(today: CalendarDate): Period;
  back(days: Period): Period;
}

const daysBack =
  (days: number) =>
  ({ from, to }: Period): Period => ({ from: addDays(from, -days), to: addDays(to, -days) });

const oneDay = (label: string, daysAgo: number): MovingPeriod => ({
  label,
  within: label.toLowerCase(),
  before: 'last {day}',
  days: (today) => daysBack(daysAgo)({ from: today, to: today }),
  back: daysBack(7),
});

const lastDays = (days: number, before = `the ${days} days before`): MovingPeriod => ({
  label: `Last ${days} days`,
  within: `in ${days} days`,
  before,
  days: (today) => ({ from: addDays(today, 1 - days), to: today }),
  back: daysBack(days),
});

const month = (label: string, monthsAhead: number, before: string): MovingPeriod => ({
  label,
  within: label.toLowerCase(),
  before,
  days: (today) => ({ from: monthStart(today, monthsAhead), to: monthEnd(today, monthsAhead) }),
  back: periodBefore,
});

const MOVING_PERIODS = {
  today: oneDay('Today', 0),
  yesterday: oneDay('Yesterday', 1),
  thisWeek: {
    label: 'This week',
    within: 'this week',
    before: 'last week',
    days(today) {
      const from = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
      return { from, to: addDays(from, 6) };
    },
    back: daysBack(7),
  },
  week: lastDays(7, 'the week before'),
  fortnight: lastDays(14),
  thisMonth: month('This month', 0, 'last month'),
  lastMonth: month('Last month', -1, 'the month before'),
  thirtyDays: lastDays(30),
  ninetyDays: lastDays(90),
  thisYear: {
    label: 'This year',
    within: 'this year',
    before: 'last year',
    days: (today) => ({ from: `${today.slice(0, 4)}-01-01`, to: `${today.slice(0, 4)}-12-31` }),
    back: (days) => periodBefore(days, 'year'),
  },
} satisfies Record<string, MovingPeriod>;

export type PeriodName = keyof typeof MOVING_PERIODS;

export const PERIODS: Record<PeriodName, MovingPeriod> = MOVING_PERIODS;

export const PERIOD_NAMES = Object.keys(PERIODS) as PeriodName[];

export const isOneDay = (period: PeriodName): boolean => period === 'today' || period === 'yesterday';

/** A week, month or year that has days still to come. */
export const isUnderWay = (period: PeriodName): boolean => period.startsWith('this');

/** The days that stand, in a comparison, for the part of the period that has gone by. */
export function earlierDays(period: PeriodName, today: CalendarDate): Period {
  const { from, to } = PERIODS[period].days(today);
  return PERIODS[period].back({ from, to: to < today ? to : today });
}
