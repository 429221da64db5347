import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { FieldRules, Now } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import type { Caller } from '@/server/caller';
import type { App, StoredRecord } from '@/server/pocketbase';
import type { Receipt } from './receipts';

/** Who is writing, when, and in which transaction. */
export interface Writer {
  /** The transaction, unless the row is stored the quick way. */
  app: App;
  caller: Caller;
  now: Now;
}

export interface WriteContext<Row> extends Writer {
  /** The row as it would be after the write. */
  row: Row;
  /** The row as it is now; undefined when it is being created. */
  stored: Row | undefined;
}

/** The old and new values of the fields that changed, and the import or undo that did it, if any. */
export interface Update<Row> {
  seq: number;
  before: Partial<Row>;
  data: Partial<Row>;
  batch: string;
}

/** What holds for every write to one collection, whichever way it comes and whoever makes it. */
export interface WriteRules<Name extends CollectionName = CollectionName> {
  collection: Name;
  fields: FieldRules;
  /** Fields that are checked as the request spelled them. PocketBase would read `true` or "1.000" as 1. */
  asSent?: readonly string[];
  /** The stored row that a create of the records API repeats. The sender gets its id, and nothing is written. */
  repeatOf?(writer: Writer, sent: Values): Id | undefined;
  /** Fields that no request can change once the row exists. */
  fixed?: readonly string[];
  /** Fields that only the server sets, and what a request that tries is told. */
  derived?: { fields: readonly string[]; reason: string };
  /** Only the server writes these rows. A request is refused with this reason. */
  closed?: string;
  /** Checks the row as a whole, refusing what is wrong, and gives the fields that the server decides. */
  review?(context: WriteContext<Rows[Name]>): Partial<Rows[Name]> | undefined;
  /** After PocketBase has refused the row, may refuse it in better words. A check here costs good writes nothing. */
  explainRefusal?(context: WriteContext<Rows[Name]>): void;
  /** Further writes that belong to this one, in the same transaction. */
  afterSave?(context: WriteContext<Rows[Name]>): void;
  /**
   * The same for a collection in `CHANGED_BY_TRIGGERS`. It runs at the end of the transaction for each update
   * in the log, whether `saveRow` or SQL made it. `row` is as it is by then.
   */
  afterAnyUpdate?(writer: Writer, row: Rows[Name], update: Update<Rows[Name]>): void;
  /** Marks a new row of the records API for a hook that stores it, its actor and its receipt in one statement. */
  storeQuickly?(record: StoredRecord, caller: Caller, receipt: Receipt): void;
  /** May refuse. In these two, `row` and `stored` are both the row that goes. */
  beforeDelete?(context: WriteContext<Rows[Name]>): void;
  afterDelete?(context: WriteContext<Rows[Name]>): void;
}

type LookUp = (collection: CollectionName) => WriteRules | undefined;

let lookUp: LookUp;

/** Rules write each other's rows. They find each other through this, so that none imports another. */
export const provideRules = (given: LookUp): void => void (lookUp = given);

export const rulesOf = (collection: CollectionName): WriteRules =>
  lookUp(collection) ?? { collection, fields: {} };
