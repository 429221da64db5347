import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { CalendarDate, Instant } from '@/domain/time';
import type { Amount } from './amount';

/** Both are empty once the person has been erased or deleted. The row stays, so that the sums do. */
interface OfCustomer {
  id: Id;
  created: Instant;
  customer: Id;
  profile: Id;
}

/** What a report splits by, as it was at the sale. */
export interface Attribution {
  package: Id;
  packageName: string;
  matchmaker: Id;
  source: string;
}

export const CONTRACT_TERMS = [
  'status',
  'package',
  'packageName',
  'termStart',
  'termEnd',
  'rhythmDays',
  'creditRule',
] as const;

/** What a sale did to the contract, so that deleting a mistaken one can take it back. */
export interface SaleEffect {
  introductions: number;
  termEnd: CalendarDate;
  before: Pick<Customer, (typeof CONTRACT_TERMS)[number]>;
}

/** One sale or renewal. */
export interface Sale extends OfCustomer, Attribution {
  soldOn: CalendarDate;
  /** 0 when it is not known. */
  price: Amount;
  discount: Amount;
  /** What the agency gave up later, as when the contract was cancelled. */
  waived: Amount;
  /** The price, less the discount and what was waived. The instalments add up to it. */
  amount: Amount;
  renewal: boolean;
  paymentLink: string;
  /** The name of the signed contract's file. */
  contract: string;
  /** Null for a sale that only records the price of an earlier contract. */
  effect: SaleEffect | null;
}

export interface Due {
  dueOn: CalendarDate;
  amount: Amount;
}

export interface Instalment extends OfCustomer, Due {
  sale: Id;
  /** Follows from the customer's payments. */
  unpaid: Amount;
}

export const PAYMENT_METHODS = ['transfer', 'card', 'cash', 'direct debit', 'cheque', 'other'] as const;

/** Money that came in or went back. It is never changed: a mistake is corrected by another line. */
export interface Payment extends OfCustomer, Attribution {
  /** Negative for a refund. */
  amount: Amount;
  at: Instant;
  /** Not a relation, so that the line outlives a sale that was made by mistake. */
  sale: Id;
  method: (typeof PAYMENT_METHODS)[number] | '';
  /** The bank's or the provider's own id. Unique when set. */
  ref: string;
  note: string;
  /** The line that this one cancels out. */
  corrects: Id;
  /** The part of a refund that the customer does not owe again. */
  waived: Amount;
  enteredBy: Id;
}

export const amountOf = ({ price, discount, waived }: Pick<Sale, 'price' | 'discount' | 'waived'>): Amount =>
  price - discount - waived;

/** What takes the place of the person, when they are erased or deleted. */
export const WITHOUT_PERSON = {
  sales: { customer: '', profile: '', paymentLink: '', contract: '', effect: null },
  instalments: { customer: '', profile: '' },
  payments: { customer: '', profile: '', ref: '', note: '' },
} as const;

export function kindOfPayment({ amount, corrects }: Pick<Payment, 'amount' | 'corrects'>): string {
  if (corrects) return 'correction';
  return amount < 0 ? 'refund' : 'payment';
}

/** The fields that hold an amount, in any of our collections. */
export const isAmountField = (field: string): boolean =>
  ['price', 'discount', 'waived', 'amount', 'unpaid'].includes(field);
