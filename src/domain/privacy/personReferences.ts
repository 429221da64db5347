// For each collection that refers to profiles: what a merge, a download and an erasure do with its rows.
import type { AnyRow, CollectionName, Rows } from '@/domain/collections';
import {
  bothComments,
  furtherMatch,
  furtherSuggestion,
  inOrder,
  laterAnswer,
  longerContract,
} from './clashes';

type FieldOf<Row> = keyof Row & string;

export interface PersonReference<Row = AnyRow> {
  /** Without it, the person's download leaves the collection out. */
  download?: {
    heading: string;
    /** The rows that name the person in one of these are their own. */
    own: readonly FieldOf<Row>[];
    fields: readonly FieldOf<Row>[];
    /** Whether the other person in the row is named, by first name. */
    namesOther?: true;
  };
  /** What the survivor's row becomes when a unique index allows only it or the twin's. By default it stays. */
  clash?(kept: Row, other: Row): Row;
  /** A row that would clash, or name the survivor twice, keeps its place by giving up this field. */
  givesUp?: FieldOf<Row>;
  respell?(moved: Row): Row;
  /** A row that names the erased person only here stays, with these values. Any other is deleted. */
  outlives?: { field: FieldOf<Row>; values: Partial<Row> };
}

/** A row comes after those that it refers to. Swipes come last, since they change matches and suggestions. */
export const PERSON_REFERENCES: { [Name in CollectionName]?: PersonReference<Rows[Name]> } = {
  customers: {
    download: {
      heading: 'Your contract',
      own: ['profile'],
      fields: ['status', 'packageName', 'termStart', 'termEnd', 'rhythmDays', 'creditRule', 'owed'],
    },
    clash: longerContract,
  },
  ledger: {
    download: {
      heading: 'Your introductions',
      own: ['profile'],
      fields: ['date', 'kind', 'count', 'reason'],
      namesOther: true,
    },
    givesUp: 'partner',
    outlives: { field: 'partner', values: { reason: 'Concerned a person who was erased' } },
  },
  holds: { download: { heading: 'Holds', own: ['profile'], fields: ['startsOn', 'endsOn', 'reason'] } },
  notes: { download: { heading: 'Our notes', own: ['profile'], fields: ['created', 'text'] } },
  tasks: { download: { heading: 'Our tasks', own: ['profile'], fields: ['due', 'title', 'done'] } },
  suggestions: {
    // The reasons and the override describe the candidate.
    download: { heading: 'Suggestions for you', own: ['profile'], fields: ['at', 'status', 'chance'] },
    clash: furtherSuggestion,
  },
  matches: {
    // The verdicts, and why it ended, may be the other side's.
    download: {
      heading: 'Your matches',
      own: ['profileA', 'profileB'],
      fields: ['at', 'stage', 'introducedAt', 'dateAt', 'datePlace', 'metAt'],
      namesOther: true,
    },
    clash: furtherMatch,
    respell: inOrder,
  },
  feedback: {
    download: {
      heading: 'What you told us after dates',
      own: ['profile'],
      fields: ['created', 'verdict', 'comment'],
      namesOther: true,
    },
    clash: bothComments,
  },
  links: { download: { heading: 'Your private links', own: ['profile'], fields: ['created', 'expiresAt'] } },
  merges: { download: { heading: 'Duplicate profiles merged', own: ['profile'], fields: ['created'] } },
  distinctions: {},
  disclosures: { download: { heading: 'Copies of your data', own: ['profile'], fields: ['created'] } },
  erasures: { outlives: { field: 'profile', values: {} } },
  swipes: {
    download: {
      heading: 'Your answers about others',
      own: ['swiper'],
      fields: ['at', 'decision', 'reason', 'source'],
    },
    clash: laterAnswer,
  },
};

/** Where staff write freely, and so may mention anyone. */
export const FREE_TEXT: { [Name in CollectionName]?: readonly FieldOf<Rows[Name]>[] } = {
  profiles: ['bio', 'custom', 'tags'],
  notes: ['text'],
  tasks: ['title'],
  ledger: ['reason'],
  holds: ['reason'],
  suggestions: ['override'],
  swipes: ['reason'],
  matches: ['datePlace', 'endNote'],
  feedback: ['comment'],
  savedViews: ['name'],
  imports: ['fileName'],
};
