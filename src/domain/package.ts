import type { Id } from './ids';
import type { Amount } from './money/amount';
import type { Instant } from './time';

/** When a credit is used, in the order in which an introduction passes these points. */
export const CREDIT_RULES = ['details sent', 'contacts released', 'date held'] as const;

export type CreditRule = (typeof CREDIT_RULES)[number];

export const USUAL_CREDIT_RULE: CreditRule = 'contacts released';

export const MOST_CREDITS = 500;
export const LONGEST_TERM_DAYS = 3660;

/** What the agency sells. A sale copies its terms, so editing it changes no contract. */
export interface Package {
  id: Id;
  created: Instant;
  name: string;
  introductions: number;
  termDays: number;
  /** Days from one introduction to the next; 0 when none are promised. */
  rhythmDays: number;
  creditRule: CreditRule;
  /** 0 when it has none. A viewer gets the row without it. */
  price: Amount;
  /** No longer on sale. */
  retired: boolean;
}
