import type { Role } from './account';

/** The folders of `src/server`. Each has one `module.ts`. */
export type Area =
  | 'accounts'
  | 'agency'
  | 'alerts'
  | 'applications'
  | 'backups'
  | 'cockpit'
  | 'desk'
  | 'diary'
  | 'displays'
  | 'evenings'
  | 'exports'
  | 'feed'
  | 'imports'
  | 'ingest'
  | 'introductions'
  | 'leads'
  | 'links'
  | 'lists'
  | 'log'
  | 'messages'
  | 'money'
  | 'privacy'
  | 'profiles'
  | 'reports'
  | 'scorecards'
  | 'suggestions'
  | 'swipes'
  | 'system'
  | 'webhooks'
  | 'writes';

export type Change = 'create' | 'update' | 'delete';

type FieldOf<Row> = keyof Row & string;

/** All that the log, the tablets and the privacy tools need to know of a collection. */
export interface CollectionDefinition<Row = Record<string, unknown>> {
  /** The first half of its event types. */
  noun: string;
  /** The second half, where `created`, `updated` and `deleted` are not the agency's words. */
  verbs?: Record<Change, string>;
  /** Whose module holds its `WriteRules`. */
  area: Area;
  /** Who may read its rows. Anyone else gets its events without their content, as a display does. */
  readers: readonly Role[];
  /** Fields that only `MONEY_READERS` get, in a collection that others may read too. */
  amounts?: readonly FieldOf<Row>[];
  /** The fields that name the profiles a row is about. */
  people: readonly FieldOf<Row>[];
  /** Its rows belong to a contract: they have a `customer`, go with it, and show in its history. */
  ofContract?: true;
  /** The rows that an import makes here are undone with their row of that collection, not one by one. */
  undoneWith?: 'customers' | 'swipes';
  /** Fields kept out of the log: private to an account, or derived from logged ones. */
  unlogged?: readonly string[];
  /** Where someone writes freely, and so may mention anyone. An erasure takes the person out of these. */
  freeText: readonly FieldOf<Row>[];
  /**
   * What becomes of a row that names an erased person. One that names them only in `field` can stay instead,
   * with `values` in place of what it said about them.
   */
  erasure: 'deleted' | 'stays' | { field: FieldOf<Row>; values: Partial<Row> };
  /** Without it, a person's download leaves the collection out. */
  download?: {
    heading: string;
    /** The rows that name the person in one of these are their own. */
    own: readonly FieldOf<Row>[];
    fields: readonly FieldOf<Row>[];
    /** Whether the other person in the row is named, as on their card. */
    namesOther?: true;
  };
  /** Which rows a tablet keeps: none, all, or those that name one of its customers' profiles in these fields. */
  offline: 'none' | 'all' | readonly FieldOf<Row>[];
}
