import type { Customer } from './customer';
import type { Id } from './ids';
import { type CalendarDate, daysBetween, type Instant } from './time';
import type { Problems } from './validation/rules';

export const LONGEST_HOLD_DAYS = 366;

export interface Period {
  startsOn: CalendarDate;
  /** The day of return, which is not part of the hold. */
  endsOn: CalendarDate;
}

/** A break in a contract. Its days are added to the term. */
export interface Hold extends Period {
  id: Id;
  created: Instant;
  customer: Id;
  profile: Id;
  reason: string;
  status: 'planned' | 'running' | 'over';
}

export const daysOf = ({ startsOn, endsOn }: Period): number => daysBetween(startsOn, endsOn);

export function holdStatusOn({ startsOn, endsOn }: Period, today: CalendarDate): Hold['status'] {
  if (today < startsOn) return 'planned';
  return today < endsOn ? 'running' : 'over';
}

/** Why a hold cannot stand beside the customer's others; nothing when it can. */
export function holdProblems(
  hold: Period,
  others: readonly Period[],
  { termStart, termEnd }: Pick<Customer, 'termStart' | 'termEnd'>,
): Problems {
  if (!termEnd) return { startsOn: 'This contract has no term to extend.' };
  if (hold.startsOn < termStart || hold.startsOn > termEnd) return { startsOn: 'Must be within the term.' };
  if (hold.endsOn <= hold.startsOn) return { endsOn: 'Must be after the hold starts.' };
  if (daysOf(hold) > LONGEST_HOLD_DAYS) return { endsOn: `A hold lasts at most ${LONGEST_HOLD_DAYS} days.` };
  const rival = others.find(({ startsOn, endsOn }) => startsOn < hold.endsOn && hold.startsOn < endsOn);
  if (!rival) return {};
  return { [rival.startsOn <= hold.startsOn ? 'startsOn' : 'endsOn']: 'Overlaps another hold.' };
}
