// The way of every write through the records API: one transaction, applied once, checked, and attributed.
import type { AnyRow, Change } from '@/domain/collections';
import { checkFields, emptyValues } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/write';
import { EXPECTED_KEY } from '@/protocol/api';
import { MESSAGES } from '@/protocol/messages';
import { type Caller, callerOf } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { isObject, sendJsonText } from '@/server/http';
import type { RecordRequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny, refuseConflict } from '@/server/refusals';
import { findRow, rowOf } from '@/server/rows';
import { attributed, continueInTransaction } from '@/server/transaction';
import { findReceipt, keepReceipt, receiptKey } from './receipts';
import { sentValues } from './sentValues';
import type { WriteContext, WriteRules } from './writeRules';

/** A field conflicts when it is neither what the user saw nor what they now want. */
function refuseConflicts(stored: AnyRow, wanted: Values, expected: unknown): void {
  if (!isObject(expected)) return;
  const fields = Object.keys(expected).filter(
    (field) =>
      field in stored &&
      !sameValue(stored[field], expected[field]) &&
      !sameValue(stored[field], wanted[field]),
  );
  if (fields.length > 0) refuseConflict(Object.fromEntries(fields.map((field) => [field, stored[field]])));
}

interface Sent {
  /** Every field of the request. */
  sent: Values;
  /** Those that have a rule, as they are stored. */
  values: Values;
  expected: unknown;
}

function readSent(event: RecordRequestEvent, rules: WriteRules): Sent {
  const { [EXPECTED_KEY]: expected, ...sent } = sentValues(event.requestEvent);
  const { values, problems } = checkFields(rules.fields, sent);
  refuseAny(problems);
  return { sent, values, expected };
}

function save(
  event: RecordRequestEvent,
  rules: WriteRules,
  caller: Caller,
  stored: AnyRow | undefined,
  { sent, values, expected }: Sent,
): void {
  const { app, record } = event;
  const wanted = { ...sent, ...values };
  if (stored) {
    refuseConflicts(stored, wanted, expected);
    const altered = rules.fixed?.filter(
      (field) => field in wanted && !sameValue(wanted[field], stored[field]),
    );
    refuseAny(Object.fromEntries(altered?.map((field) => [field, 'Cannot be changed.']) ?? []));
  }

  const checked = stored ? values : { ...emptyValues(rules.fields), ...values };
  const loaded = stored ? undefined : rowOf(record);
  const row = { ...(stored ?? loaded), ...sent, ...checked };
  const context = { app, caller, now: nowAt(app), row, stored } as unknown as WriteContext<never>;
  const original = stored && record.original();
  for (const [field, value] of Object.entries({ ...checked, ...rules.review?.(context) })) {
    if (loaded && loaded[field] === value) continue;
    // The same JSON with its keys in another order is not a change.
    record.set(field, original && sameValue(stored[field], value) ? original.get(field) : value);
  }
  // The record was loaded before this request got the write lock. Saving all of it would undo a rival's edit.
  if (stored) record.ignoreUnchangedFields(true);
  try {
    event.next();
  } catch (error) {
    rules.explainRefusal?.(context);
    throw error;
  }
  rules.afterSave?.({ ...context, row: rowOf(record) as never });
}

function remove(
  event: RecordRequestEvent,
  rules: WriteRules,
  caller: Caller,
  stored: AnyRow | undefined,
): void {
  const { app } = event;
  rules.beforeDelete?.({ app, caller, now: nowAt(app), row: stored as never, stored: stored as never });
  event.next();
}

export function handleWrite(event: RecordRequestEvent, change: Change, rules: WriteRules): void {
  const { collection } = rules;
  const { requestEvent } = event;
  const caller = callerOf(requestEvent.auth);
  // Every request inside a batch would share the batch's id.
  const isInBatch = requestEvent.requestInfo().context === 'batch';
  const key = isInBatch ? '' : receiptKey(requestEvent, caller);
  // Read before the transaction, which every other writer waits for.
  const request = change === 'delete' ? undefined : readSent(event, rules);
  let receipt = '';
  continueInTransaction(event, (app) => {
    receipt = findReceipt(app, key);
    if (receipt) return;
    const stored =
      change === 'create' ? undefined : (findRow(app, collection, event.record.id) as AnyRow | undefined);
    if (change !== 'create' && !stored) refuse(404, MESSAGES.notFound);
    attributed(app, { actor: caller.id }, () =>
      request ? save(event, rules, caller, stored, request) : remove(event, rules, caller, stored),
    );
    keepReceipt(app, key, JSON.stringify({ id: event.record.id }));
  });
  // A repeat gets the id alone: the row may have changed since, and not every sender may read it.
  if (receipt) sendJsonText(requestEvent, receipt);
}

export const REQUEST_HOOKS = {
  create: 'onRecordCreateRequest',
  update: 'onRecordUpdateRequest',
  delete: 'onRecordDeleteRequest',
} as const;
