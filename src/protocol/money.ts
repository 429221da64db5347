import { MONEY_READERS } from '@/domain/account';
import type { Period } from '@/domain/figures/figure';
import type { Id } from '@/domain/ids';
import type { Amount } from '@/domain/money/amount';
import type { Due } from '@/domain/money/records';
import type { CalendarDate } from '@/domain/time';
import { get, post } from './endpoint';

export const MONEY_API = {
  /** Replaces the instalments of a sale with others that add up to its amount. */
  plan: post<{ sale: Id } & Plan, { sale: Id }>('sales/plan', MONEY_READERS),
  /** @internal */
  cash: get<Period, Cash>('payments/cash', MONEY_READERS),
};

/** A correction counts where the line that it cancels does. */
export interface Cash {
  received: Amount;
  /** Negative. */
  refunded: Amount;
}

export interface Plan {
  /** So many equal ones, a month apart, or each with its date and amount. One by default. */
  instalments?: number | readonly Due[];
  /** For equal instalments. By default, the day of the sale. */
  firstDueOn?: CalendarDate;
}
