// The one way to write a row: its rules, on the row as it is inside the transaction, and then its consequences.
import type { Change } from '@/domain/collectionDefinition';
import type { AnyRow, CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { toInstant } from '@/domain/time';
import { checkFields, emptyValues } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/values';
import { clockShiftMs } from '@/server/now';
import { pb, type StoredRecord } from '@/server/pocketbase';
import { refuseAny } from '@/server/refusals';
import { rowOf } from '@/server/rows';
import { rulesOf, type WriteContext, type Writer, type WriteRules } from './writeRules';

/** How a write that came by the records API differs from one of the server's own. */
export interface ApiWrite {
  /** Refuses what a client may not ask. `wanted` has the fields that were sent, as they are stored. */
  check(wanted: Values, stored: AnyRow | undefined): void;
  /** Lets PocketBase store the record and answer, and then calls `runConsequences`. */
  store(stored: AnyRow | undefined): void;
}

const rulesFor = (record: StoredRecord): WriteRules => rulesOf(record.collection().name as CollectionName);

/** What follows from a record that has just been stored or deleted. `stored` is the row as it was. */
export function runConsequences(
  writer: Writer,
  record: StoredRecord,
  change: Change,
  stored: AnyRow | undefined,
): void {
  const rules = rulesFor(record);
  const follow = change === 'delete' ? rules.afterDelete : rules.afterSave;
  follow?.({ ...writer, row: rowOf(record) as never, stored: stored as never });
}

/** `record` is new or was loaded in this transaction, and `sent` has been set on it. */
export function saveRow(writer: Writer, record: StoredRecord, sent: Values, request?: ApiWrite): void {
  const rules = rulesFor(record);
  const { values, problems } = checkFields(rules.fields, sent);
  refuseAny(problems);
  const original = record.isNew() ? undefined : record.original();
  const stored = original && rowOf(original);
  request?.check({ ...sent, ...values }, stored);

  const loaded = rowOf(record);
  const checked = stored ? values : { ...emptyValues(rules.fields), ...values };
  const context = { ...writer, row: { ...loaded, ...checked }, stored } as unknown as WriteContext<never>;
  const decided: Values = { ...checked, ...rules.review?.(context) };
  for (const [field, value] of Object.entries(decided)) {
    if (loaded[field] === value) continue;
    // The same JSON with its keys in another order is not a change.
    record.set(field, original && sameValue(stored?.[field], value) ? original.get(field) : value);
  }
  // PocketBase would stamp it by the real clock.
  const created = decided.created ?? (clockShiftMs() !== 0 && toInstant(writer.now.epochMs));
  if (created && !stored) record.setRaw('created', new pb.DateTime(String(created)));
  if (stored) record.ignoreUnchangedFields(true);

  try {
    if (request) request.store(stored);
    else writer.app.save(record);
  } catch (error) {
    rules.explainRefusal?.(context);
    throw error;
  }
  if (!request) runConsequences(writer, record, stored ? 'update' : 'create', stored);
}

export function removeRow(writer: Writer, record: StoredRecord, request?: Pick<ApiWrite, 'store'>): void {
  const row = rowOf(record);
  rulesFor(record).beforeDelete?.({ ...writer, row: row as never, stored: row as never });
  if (request) return request.store(row);
  writer.app.delete(record);
  runConsequences(writer, record, 'delete', row);
}

export function createRow<Name extends CollectionName>(
  writer: Writer,
  collection: Name,
  values: Partial<Rows[Name]>,
): Id {
  const record = new pb.Record(writer.app.findCachedCollectionByNameOrId(collection), values);
  saveRow(writer, record, values);
  return record.id;
}

/** Without `values`, it brings up to date what the row's rules derive. */
export function updateRow<Name extends CollectionName>(
  writer: Writer,
  collection: Name,
  id: Id,
  values: Partial<Rows[Name]> = {},
): void {
  const record = writer.app.findRecordById(collection, id);
  for (const [field, value] of Object.entries(values)) record.set(field, value);
  saveRow(writer, record, values);
}

export const deleteRow = (writer: Writer, collection: CollectionName, id: Id): void =>
  removeRow(writer, writer.app.findRecordById(collection, id));
