// 0.1.0 miscounted a hold's days when it was edited, and let a renewal replace a running term.
import { type Customer, isRunning } from '@/domain/customer';
import type { Calendar } from '@/domain/desk/stages';
import { daysOf, type Hold } from '@/domain/hold';
import { addDays, type CalendarDate, daysBetween, toEpochMs } from '@/domain/time';
import { termWithout } from '@/server/desk/holds';
import { isAbout, type Step } from './history';

const SAME_WRITE_MS = 2000;

/** The log marks no transactions, but the events of one follow each other at once. */
const isSameWrite = (first: Step<unknown> | undefined, second: Step<unknown> | undefined): boolean =>
  !!first &&
  second?.event.seq === first.event.seq + 1 &&
  second.event.actor === first.event.actor &&
  toEpochMs(second.event.at) - toEpochMs(first.event.at) < SAME_WRITE_MS;

/**
 * The days that an edit of a hold failed to add to the term. Undefined unless the new end is right, or exactly
 * what 0.1.0 would have made of this or an outdated version of the hold.
 */
function daysLost(
  history: readonly Step<unknown>[],
  { event, was, row }: Step<Hold>,
  before: Customer,
  termEnd: CalendarDate,
): number | undefined {
  if (!was || !row) return 0;
  const right = addDays(before.termEnd, was.startsOn < before.termStart ? 0 : daysOf(row) - daysOf(was));
  const isExplained = history
    .filter((step) => step.event.record === event.record && step.event.seq < event.seq)
    .map((step) => ({ ...(step.row as Hold), ...event.data }))
    .some((version) => addDays(termWithout(before, was), daysOf(version)) === termEnd);
  return isExplained || right === termEnd ? daysBetween(termEnd, right) : undefined;
}

/** The term as it should be. Whatever staff, an import or a merge has set since is taken to be right. */
export function rightTerm(
  customer: Customer,
  history: readonly Step<unknown>[],
  { dayOf }: Calendar,
): Pick<Customer, 'termStart' | 'termEnd'> {
  let [lostStart, lostDays] = ['', 0];
  history.forEach((step, index) => {
    if (!isAbout(step, 'customers') || step.event.record !== customer.id || !step.was || !step.row) return;
    const { event, was, row } = step;
    const [previous, next] = [history[index - 1], history[index + 1]];
    const cause = isSameWrite(previous, step) && !event.batch ? previous : undefined;
    const isSale = isAbout(cause, 'ledger') && /^(Renewal|Package): /.test(cause.row?.reason ?? '');
    if (row.termStart !== was.termStart) {
      const wasRunning = isRunning(was) && was.termEnd >= dayOf(event.at) && row.termStart > was.termEnd;
      [lostStart, lostDays] = [isSale && wasRunning ? lostStart || was.termStart : '', 0];
    } else if (row.termEnd !== was.termEnd && !isSale) {
      const cancelsHold = isSameWrite(step, next) && isAbout(next, 'holds') && !next.row;
      const byHold =
        was.termEnd && isAbout(cause, 'holds') ? daysLost(history, cause, was, row.termEnd) : undefined;
      if (byHold !== undefined) lostDays += byHold;
      else if (!cancelsHold) lostDays = 0;
    }
  });
  return {
    termStart: lostStart || customer.termStart,
    termEnd: lostDays ? addDays(customer.termEnd, lostDays) : customer.termEnd,
  };
}
