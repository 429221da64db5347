// What screens ask the desk to change.
import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Decision } from '@/domain/swipe';
import type { CalendarDate } from '@/domain/time';
import { changesBetween, type Intent } from '@/domain/write';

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
export interface Assignment {
  matchmaker: Id;
  customers?: Id[];
  from?: Id;
}

export interface Answer {
  suggestion: Id;
  decision: Decision;
}

/** An edit of the fields that differ from the row as it was shown. */
export const editOf = <Name extends CollectionName>(
  collection: Name,
  row: Rows[Name],
  edited: Partial<Rows[Name]>,
): Intent => ({
  kind: 'update',
  collection,
  record: row.id,
  ...changesBetween(row, edited),
});
