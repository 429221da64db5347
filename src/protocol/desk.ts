import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Amount } from '@/domain/money/amount';
import type { Side } from '@/domain/suggestion';
import type { Decision } from '@/domain/swipe';
import type { CalendarDate } from '@/domain/time';
import { post } from './endpoint';
import type { Plan } from './money';

export const DESK_API = {
  /** Sells a package to a profile, or renews their contract. */
  sell: post<Order, { customer: Id; sale: Id }>('sell', EDITORS),
  /**
   * Moves up to 1,000 named customers to a matchmaker, or all the leads, running contracts and open tasks of
   * `from`.
   */
  assign: post<Assignment, { moved: number }>('assign', EDITORS),
  /** Records one side’s answer to a suggestion. */
  answer: post<Answer, { suggestion: Id }>('answer', EDITORS),
};

export interface Order extends Plan {
  profile: Id;
  package: Id;
  /** Today by default. */
  startsOn?: CalendarDate;
  matchmaker?: Id;
  /** The id to give the customer, if the profile is not one yet. */
  id?: Id;
  /** Records that the person agreed to matchmaking and to being shown to candidates. */
  consent?: boolean;
  /** The package's price by default. */
  price?: Amount;
  discount?: Amount;
  /** Today by default, or the start of the term if that is past. */
  soldOn?: CalendarDate;
  /** Where the customer can pay. */
  paymentLink?: string;
  /** The id to give the sale. */
  sale?: Id;
}

/** The named customers, or all the leads, running contracts and open tasks of `from`. */
export interface Assignment {
  matchmaker: Id;
  customers?: readonly Id[];
  from?: Id;
}

export interface Answer {
  suggestion: Id;
  decision: Decision;
  /** Whose answer it is: the customer's, by default. */
  side?: Side;
  reason?: string;
}
