import type { Id } from './ids';
import type { CalendarDate, Instant } from './time';

export const CUSTOMER_STATUSES = ['lead', 'active', 'on hold', 'completed', 'cancelled'] as const;

/** A profile with a contract. */
export interface Customer {
  id: Id;
  created: Instant;
  profile: Id;
  matchmaker: Id;
  status: (typeof CUSTOMER_STATUSES)[number];
  termStart: CalendarDate;
  termEnd: CalendarDate;
}
