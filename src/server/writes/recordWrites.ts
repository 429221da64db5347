// The way of every write through the records API: one transaction, applied once, checked, and attributed.
import type { AnyRow, Change } from '@/domain/collections';
import { checkFields, emptyValues } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/write';
import { EXPECTED_KEY } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import { type Caller, callerOf } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { isObject, sendJsonText } from '@/server/http';
import type { App, RecordRequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny, refuseConflict } from '@/server/refusals';
import { findRow, rowOf } from '@/server/rows';
import { attributed, continueInTransaction, reportingFullDisk } from '@/server/transaction';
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

/** Gives the receipt if this is a repeat, which fails on its id or its receipt. */
function createQuickly(event: RecordRequestEvent, key: string, create: () => void): string {
  try {
    reportingFullDisk(create);
    return '';
  } catch (error) {
    const receipt = findReceipt(event.app, key);
    if (!receipt) throw error;
    return receipt;
  }
}

/** Gives the receipt if this is a repeat. */
function applyOnce(event: RecordRequestEvent, key: string, apply: (transaction: App) => void): string {
  let receipt = '';
  continueInTransaction(event, (app) => {
    receipt = findReceipt(app, key);
    if (receipt) return;
    apply(app);
    keepReceipt(app, key, JSON.stringify({ id: event.record.id }));
  });
  return receipt;
}

export function handleWrite(event: RecordRequestEvent, change: Change, rules: WriteRules): void {
  const { requestEvent, record } = event;
  const caller = callerOf(requestEvent.auth);
  // Every request inside a batch would share the batch's id.
  const isInBatch = requestEvent.requestInfo().context === 'batch';
  const key = isInBatch ? '' : receiptKey(requestEvent, caller);
  // Read before the transaction, which every other writer waits for.
  const request = change === 'delete' ? undefined : readSent(event, rules);
  const write = (stored?: AnyRow): void =>
    request ? save(event, rules, caller, stored, request) : remove(event, rules, caller, stored);
  const receipt =
    change === 'create' && !isInBatch && rules.offerQuickWay?.(record, key)
      ? createQuickly(event, key, write)
      : applyOnce(event, key, (app) => {
          const stored =
            change === 'create'
              ? undefined
              : (findRow(app, rules.collection, record.id) as AnyRow | undefined);
          if (change !== 'create' && !stored) refuse(404, MESSAGES.notFound);
          attributed(app, { actor: caller.id }, () => write(stored));
        });
  // A repeat gets the id alone: the row may have changed since, and not every sender may read it.
  if (receipt) sendJsonText(requestEvent, receipt);
}

export const REQUEST_HOOKS = {
  create: 'onRecordCreateRequest',
  update: 'onRecordUpdateRequest',
  delete: 'onRecordDeleteRequest',
} as const;
