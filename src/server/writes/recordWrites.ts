// Takes a write of the records API to `saveRow`: in one transaction, applied once, and attributed.
import type { Change } from '@/domain/collectionDefinition';
import type { AnyRow, CollectionName } from '@/domain/collections';
import { sameValue, type Values } from '@/domain/values';
import { EXPECTED_KEY } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import { callerOf } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { isObject, sendJsonText } from '@/server/http';
import type { RecordRequestEvent } from '@/server/pocketbase';
import { followMerges } from '@/server/privacy/successors';
import { refuse, refuseAny, refuseConflict, refuseFields } from '@/server/refusals';
import { rowOf } from '@/server/rows';
import { continueWriting, reportingFullDisk } from '@/server/transaction';
import { writeInBatch } from './batches';
import { findReceipt, keepReceipt, receiptFor, receiptIfRepeated } from './receipts';
import { type ApiWrite, removeRow, runConsequences, saveRow } from './save';
import { modifiedField, readSent, type Sent } from './sentValues';
import { rulesOf, type Writer, type WriteRules } from './writeRules';

/** A field conflicts when it is neither what the user saw nor what they now want. */
function refuseConflicts(stored: AnyRow, wanted: Values, expected: Values): void {
  const fields = Object.keys(expected).filter(
    (field) =>
      field in stored &&
      !sameValue(stored[field], expected[field]) &&
      !sameValue(stored[field], wanted[field]),
  );
  if (fields.length > 0) refuseConflict(Object.fromEntries(fields.map((field) => [field, stored[field]])));
}

function refuseForbidden(
  { fixed = [], derived }: WriteRules,
  wanted: Values,
  stored: AnyRow | undefined,
): void {
  const changes = (field: string): boolean =>
    field in wanted && !sameValue(wanted[field] || '', stored?.[field] || '');
  const forged = derived?.fields.find(changes);
  if (derived && forged) refuseFields({ [forged]: derived.reason });
  if (stored)
    refuseAny(Object.fromEntries(fixed.filter(changes).map((field) => [field, 'Cannot be changed.'])));
}

/** PocketBase loaded the record before this request got the write lock, and a rival may have come between. */
function reload(event: RecordRequestEvent, { values, modifiers }: Sent): Values {
  const { app, collection, record: loaded } = event;
  const record = app.findRecordsByIds(collection.name, [loaded.id])[0] ?? refuse(404, MESSAGES.notFound);
  event.record = record;
  const relative = Object.keys(modifiers).map(modifiedField);
  for (const field of Object.keys(values))
    if (collection.fields.getByName(field) && !relative.includes(field)) record.set(field, loaded.get(field));
  if (relative.length === 0) return values;
  for (const [key, value] of Object.entries(modifiers))
    record.set(key, value ?? loaded.getUnsavedFiles(modifiedField(key)));
  const row = rowOf(record);
  return { ...values, ...Object.fromEntries(relative.map((field) => [field, row[field]])) };
}

export function handleWrite(event: RecordRequestEvent, change: Change): void {
  const { requestEvent } = event;
  const rules = rulesOf(event.collection.name as CollectionName);
  if (rules.closed) refuse(403, rules.closed);
  const caller = callerOf(requestEvent.auth);
  const sent = change === 'delete' ? { values: {}, modifiers: {} } : readSent(requestEvent, change, rules);

  function write(writer: Writer, store: ApiWrite['store']): void {
    const { [EXPECTED_KEY]: expected, ...values } = change === 'create' ? sent.values : reload(event, sent);
    if (change === 'delete') return removeRow(writer, event.record, { store });
    const followed = followMerges(writer.app, values);
    for (const [field, value] of Object.entries(followed)) event.record.set(field, value);
    saveRow(
      writer,
      event.record,
      { ...values, ...followed },
      {
        check(wanted, stored) {
          if (stored && isObject(expected))
            refuseConflicts(stored, wanted, { ...expected, ...followMerges(writer.app, expected) });
          refuseForbidden(rules, wanted, stored);
        },
        store,
      },
    );
  }
  if (requestEvent.requestInfo().context === 'batch') return writeInBatch(event, change, caller, write);

  const writeAlone = (writer: Writer): void =>
    write(writer, (stored) => {
      event.next();
      runConsequences(writer, event.record, change, stored);
    });
  const receipt = receiptFor(requestEvent, caller);
  let repeated = '';
  if (change === 'create' && rules.storeQuickly) {
    rules.storeQuickly(event.record, caller, receipt);
    const writer = { app: event.app, caller, now: nowAt(event.app) };
    repeated = receiptIfRepeated(event.app, receipt, () => reportingFullDisk(() => writeAlone(writer)));
  } else {
    continueWriting(event, caller, (writer) => {
      repeated = findReceipt(writer.app, receipt);
      if (repeated) return;
      const earlier = change === 'create' ? rules.repeatOf?.(writer, sent.values) : undefined;
      if (earlier) repeated = JSON.stringify({ id: earlier });
      else writeAlone(writer);
      keepReceipt(writer.app, receipt, JSON.stringify({ id: earlier ?? event.record.id }));
    });
  }
  // A repeat gets the id alone: the row may have changed since, and not every sender may read it.
  if (repeated) sendJsonText(requestEvent, repeated);
}
