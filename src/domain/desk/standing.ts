import { type Customer, isRunning, owed, type Standing } from '@/domain/customer';
import { daysOf, holdStatusOn, type Period } from '@/domain/hold';
import { balanceOf, lastIntroductionOf, type Movement } from '@/domain/ledger';
import { addDays, type CalendarDate, daysBetween } from '@/domain/time';

export type Contract = Pick<Customer, 'status' | 'termStart' | 'termEnd' | 'rhythmDays'>;

const later = (a: CalendarDate, b: CalendarDate): CalendarDate => (a > b ? a : b);

/** One rhythm after `since`, with the clock stopped during holds. */
function dueAfter(
  since: CalendarDate,
  days: number,
  holds: readonly Period[],
  today: CalendarDate,
): CalendarDate {
  let due = addDays(since, days);
  for (const { startsOn, endsOn } of [...holds].sort((a, b) => daysBetween(b.startsOn, a.startsOn))) {
    // A hold that is planned for after the due date is no excuse yet.
    if (endsOn > since && startsOn <= later(due, today))
      due = addDays(due, daysBetween(later(startsOn, since), endsOn));
  }
  return due;
}

/** Where a contract stands today, given its whole ledger and all its holds. */
export function standingOf(
  contract: Contract,
  entries: readonly Movement[],
  holds: readonly Period[],
  today: CalendarDate,
): Standing & Pick<Customer, 'status'> {
  const { termStart, termEnd, rhythmDays } = contract;
  const balance = balanceOf(entries);
  const lastIntroduction = lastIntroductionOf(entries);
  const hold = isRunning(contract) ? holds.find((one) => holdStatusOn(one, today) === 'running') : undefined;
  const status = hold ? 'on hold' : isRunning(contract) ? 'active' : contract.status;

  const isWaiting = status === 'active' && owed(balance) > 0 && rhythmDays > 0;
  const since = later(lastIntroduction, termStart);
  const daysNeeded = holds
    .filter((one) => holdStatusOn(one, today) === 'planned')
    .reduce((days, planned) => days + daysOf(planned), owed(balance) * rhythmDays);
  return {
    ...balance,
    owed: owed(balance),
    status,
    lastIntroduction,
    holdUntil: hold?.endsOn ?? '',
    nextDue: isWaiting && since ? dueAfter(since, rhythmDays, holds, today) : '',
    riskFrom: isWaiting && termEnd ? addDays(termEnd, 1 - daysNeeded) : '',
  };
}

export const isAtRisk = ({ riskFrom }: Standing, today: CalendarDate): boolean =>
  riskFrom !== '' && riskFrom <= today;

/** A sale adds to a running term, and never cuts it short. Once that is over, a sale starts a new one. */
export function termAfterSale(
  contract: Contract | undefined,
  startsOn: CalendarDate,
  termDays: number,
  today: CalendarDate,
): Pick<Customer, 'termStart' | 'termEnd'> {
  const fresh = { termStart: startsOn, termEnd: addDays(startsOn, termDays) };
  if (!contract?.termEnd || !isRunning(contract)) return fresh;
  const termStart = contract.termStart || (startsOn < today ? startsOn : today);
  if (startsOn <= addDays(contract.termEnd, 1))
    return { termStart, termEnd: addDays(contract.termEnd, termDays) };
  return contract.termEnd >= today ? { ...fresh, termStart } : fresh;
}
