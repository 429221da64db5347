import type { AnyRow, CollectionName, Rows } from '@/domain/collections';
import {
  bothComments,
  furtherAttendee,
  furtherMatch,
  furtherSuggestion,
  inOrder,
  laterAnswer,
  longerContract,
} from './clashes';

/** What a merge does with a row of the twin's that a unique index does not allow beside the survivor's. */
export interface MergeRule<Row = AnyRow> {
  /** What the survivor's row becomes. By default it stays as it is, and the twin's goes. */
  clash?(kept: Row, other: Row): Row;
  /** A row that would clash, or name the survivor twice, keeps its place by giving up this field. */
  givesUp?: keyof Row & string;
  respell?(moved: Row): Row;
}

export const MERGE_RULES: { [Name in CollectionName]?: MergeRule<Rows[Name]> } = {
  customers: { clash: longerContract },
  ledger: { givesUp: 'partner' },
  suggestions: { clash: furtherSuggestion },
  matches: { clash: furtherMatch, respell: inOrder },
  feedback: { clash: bothComments },
  attendees: { clash: furtherAttendee },
  swipes: { clash: laterAnswer },
};
