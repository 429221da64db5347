import type { CollectionName } from '@/domain/collections';
import type { ContractSplit, Split } from '@/domain/figures/figure';

/**
 * The rows of a figure, as pieces of SQL. Its value, its splits, its series and its list all follow from them.
 * The row's own table is called `r`. `{:today}` is the agency's day.
 */
export interface Rows {
  /** Where its rows come from. The rule on small groups compares the figures of one table with each other. */
  table: CollectionName;
  from: string;
  /** Defines a table that the other pieces name. It is worked out once, however many figures and periods read it. */
  with?: string;
  where?: string;
  /** `r.id` by default. */
  id?: string;
  /** When the row counts: an instant, or a day of the agency's calendar. */
  at?: string;
  on?: string;
  /** What the row adds to the sum; 1 by default. For a share it is 1 or 0. */
  amount?: string;
  /** The profiles that the row is about. */
  people: readonly [] | readonly [string] | readonly [string, string];
  /** A word or two for the list, such as the stage. */
  detail?: string;
  /** Finds the row's contract in `customers AS contract`, for the splits that `keys` does not give. */
  contract?: string;
  /** The same, where a row can have two. */
  contracts?: string;
  keys?: Partial<Record<Split, string>>;
}

export const keysOf = (table: string): Record<ContractSplit, string> => ({
  matchmaker: `${table}.matchmaker`,
  package: `${table}.package`,
  source: `${table}.source`,
});

/** A lost lead stays in the pool, but is nobody's customer unless they once bought a package. */
export const IS_NO_LOST_LEAD = `(contract.status != 'lost' OR contract.granted > 0)`;

export const CUSTOMERS = {
  table: 'customers',
  from: 'customers AS r',
  people: ['r.profile'],
  detail: 'r.packageName',
  keys: keysOf('r'),
} satisfies Rows;

export const MATCHES = {
  table: 'matches',
  from: 'matches AS r',
  people: ['r.profileA', 'r.profileB'],
  detail: 'r.stage',
  contracts: `contract.profile IN (r.profileA, r.profileB) AND ${IS_NO_LOST_LEAD}`,
} satisfies Rows;

export const SUGGESTIONS = {
  table: 'suggestions',
  from: 'suggestions AS r',
  people: ['r.profile', 'r.candidate'],
  detail: 'r.status',
  contract: 'contract.id = r.customer',
} satisfies Rows;
