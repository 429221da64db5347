import { addMonths } from '@/domain/figures/periods';
import type { CalendarDate } from '@/domain/time';
import { type Amount, formatAmount, splitAmount, sumOf } from './amount';
import type { Currency } from './currencies';
import type { Due, Instalment } from './records';

export const MOST_INSTALMENTS = 60;

/** The kind of message. */
export const PAYMENT_REMINDER = 'paymentReminder';

/** Each date counts from the first, so that February does not pull the later ones forward. */
export const monthlyPlan = (total: Amount, count: number, firstDueOn: CalendarDate): Due[] =>
  splitAmount(total, count)
    .map((amount, index) => ({ dueOn: addMonths(firstDueOn, index), amount }))
    .filter(({ amount }) => amount > 0);

export const byDueDate = <One extends Due>(plan: readonly One[]): One[] =>
  [...plan].sort((a, b) => Number(a.dueOn > b.dueOn) - Number(a.dueOn < b.dueOn));

export function planProblem(plan: readonly Due[], total: Amount, currency: Currency): string | undefined {
  const gap = total - sumOf(plan.map(({ amount }) => amount));
  if (gap === 0) return undefined;
  const [wanted, off] = [total, Math.abs(gap)].map((amount) => formatAmount(amount, currency));
  return `Must add up to ${wanted}. These are ${off} ${gap > 0 ? 'short' : 'over'}.`;
}

/** The plan for another total: more goes onto the last instalment, and less comes off the last ones, down to 0. */
export function refitted<One extends Due>(plan: readonly One[], total: Amount): One[] {
  let left = total;
  return byDueDate(plan).map((due, index) => {
    const amount = index === plan.length - 1 ? left : Math.min(due.amount, left);
    left -= amount;
    return { ...due, amount };
  });
}

/**
 * The plan after a refund that is not owed again. It comes off what was paid, the latest first, so that what is
 * still to pay falls due as before. A negative `refund` puts it back.
 */
export function lessRefund(plan: readonly Instalment[], refund: Amount): Due[] {
  let left = refund;
  return byDueDate(plan)
    .reverse()
    .map(({ dueOn, amount, unpaid }, index) => {
      const isEarliest = index === plan.length - 1;
      const taken = unpaid < amount || isEarliest ? Math.min(left, amount - unpaid) : 0;
      left -= taken;
      return { dueOn, amount: amount - taken };
    })
    .reverse();
}

export const isOverdue = ({ unpaid, dueOn }: Instalment, today: CalendarDate): boolean =>
  unpaid > 0 && dueOn < today;

export const unpaidOf = (instalments: readonly Instalment[]): Amount =>
  sumOf(instalments.map(({ unpaid }) => unpaid));
