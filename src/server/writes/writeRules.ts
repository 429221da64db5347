import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { FieldRules, Now, Problems } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Caller } from '@/server/caller';
import type { App, StoredRecord } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

export interface WriteContext<Row> {
  /** The transaction, unless the row is stored the quick way. */
  app: App;
  caller: Caller;
  now: Now;
  /** The row as it would be after the write. */
  row: Row;
  /** The row as it is now; undefined when it is being created. */
  stored: Row | undefined;
}

/** What holds for writes to one collection through the records API, for admins too. */
export interface WriteRules<Name extends CollectionName = CollectionName> {
  collection: Name;
  fields: FieldRules;
  /** Fields that cannot change once the row exists. */
  fixed?: readonly string[];
  /** Checks the row as a whole, refusing what is wrong, and gives the fields that the server decides. */
  review?(context: WriteContext<Rows[Name]>): Partial<Rows[Name]> | undefined;
  /** After PocketBase has refused the row, may refuse it in better words. A check here costs good writes nothing. */
  explainRefusal?(context: WriteContext<Rows[Name]>): void;
  /** Further writes that belong to this one, in the same transaction. */
  afterSave?(context: WriteContext<Rows[Name]>): void;
  /** True if a hook will store this new row, with its actor and receipt, in one statement and no transaction. */
  offerQuickWay?(record: StoredRecord, receiptKey: string): boolean;
  /** May refuse. Here `row` and `stored` are both the row that is about to go. */
  beforeDelete?(context: WriteContext<Rows[Name]>): void;
}

export const missingProfiles = (app: App, ids: readonly Id[]): Id[] =>
  selectColumn(
    app,
    'SELECT value FROM json_each({:ids}) WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE id = value)',
    {
      ids: JSON.stringify(ids),
    },
  );

/** A problem for each field whose id names no profile. */
export function unknownPeople(app: App, idsByField: Record<string, Id>): Problems {
  const missing = missingProfiles(app, Object.values(idsByField));
  const fields = Object.entries(idsByField).filter(([, id]) => missing.includes(id));
  return Object.fromEntries(fields.map(([field]) => [field, UNKNOWN_PERSON]));
}
