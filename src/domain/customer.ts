import type { Id } from './ids';
import type { Lead } from './leads/lead';
import type { CreditRule } from './package';
import type { CalendarDate, Instant } from './time';

/** `lost` is a lead who bought nothing. */
export const CUSTOMER_STATUSES = ['lead', 'active', 'on hold', 'completed', 'cancelled', 'lost'] as const;

export type CustomerStatus = (typeof CUSTOMER_STATUSES)[number];

export const RUNNING_STATUSES: readonly CustomerStatus[] = ['active', 'on hold'];
/** Those whom a matchmaker still looks after. */
export const CURRENT_STATUSES: readonly CustomerStatus[] = ['lead', ...RUNNING_STATUSES];

export interface Balance {
  granted: number;
  used: number;
  returned: number;
}

/** What the server derives from the ledger and the holds, so that lists can filter and sort by it. */
export interface Standing extends Balance {
  owed: number;
  lastIntroduction: CalendarDate;
  /** Empty unless the customer is active, is owed something, and has a rhythm. So is `riskFrom`. */
  nextDue: CalendarDate;
  /** The first day on which what is owed no longer fits into the term at the agreed rhythm. */
  riskFrom: CalendarDate;
  /** The day of return from the hold that is running. */
  holdUntil: CalendarDate;
}

/** A profile with a contract, or a lead who may sign one. */
export interface Customer extends Standing, Lead {
  id: Id;
  created: Instant;
  profile: Id;
  matchmaker: Id;
  status: CustomerStatus;
  /** The package last sold, and its name at the time. */
  package: Id;
  packageName: string;
  termStart: CalendarDate;
  termEnd: CalendarDate;
  rhythmDays: number;
  creditRule: CreditRule;
  /** Before this day, Home leaves them out of those who are out of introductions. */
  snoozedUntil?: CalendarDate;
}

export const owed = ({ granted, used, returned }: Balance): number => granted - used + returned;

/** Whether candidates can be proposed to them. */
export const takesCandidates = (customer: Pick<Customer, 'status'> | null): boolean =>
  customer !== null && customer.status !== 'lost';

export const isRunning = ({ status }: Pick<Customer, 'status'>): boolean => RUNNING_STATUSES.includes(status);
