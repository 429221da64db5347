// The desk's changes to several records at once.
import type { Id } from '@/domain/ids';
import type { Decision } from '@/domain/swipe';
import type { CalendarDate } from '@/domain/time';

export const DESK_ACTIONS = {
  sell: '/api/matchdeck/sell',
  assign: '/api/matchdeck/assign',
  answer: '/api/matchdeck/answer',
} as const;

export interface Sale {
  profile: Id;
  package: Id;
  /** Today by default. */
  startsOn?: CalendarDate;
  matchmaker?: Id;
  /** The id to give the customer, if the profile is not one yet. */
  id?: Id;
  /** Records that the person agreed to matchmaking and to being shown to candidates. */
  consent?: boolean;
}

/** The named customers, or all the leads and running contracts of `from`. */
export type Assignment = { matchmaker: Id } & ({ customers: Id[] } | { from: Id });

export interface Answer {
  suggestion: Id;
  decision: Decision;
}
