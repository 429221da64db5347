// PocketBase runs the rest of a batch inside each write's `next`, in a transaction of its own and often in
// another VM. So each write leaves a note of itself, and whatever comes next first finishes that write.
import type { Change } from '@/domain/collectionDefinition';
import type { AnyRow } from '@/domain/collections';
import { type Caller, callerOf } from '@/server/caller';
import { sendJsonText } from '@/server/http';
import { HEAD } from '@/server/log/eventSql';
import type { HookEvent, RecordRequestEvent, RequestEvent, StoredRecord } from '@/server/pocketbase';
import { execute, selectNumber } from '@/server/sql';
import { attributed, isFullDisk, reportingFullDisk } from '@/server/transaction';
import { findReceipt, keepReceipt, type Receipt, receiptFor, receiptIfRepeated } from './receipts';
import { type ApiWrite, runConsequences } from './save';
import { followUpdates } from './triggeredUpdates';
import type { Writer } from './writeRules';

const PROGRESS = 'matchdeck.batch';

interface Progress extends Receipt {
  finished: number;
  /** PocketBase hides the cause of a write's failure from the batch. */
  foundDiskFull: boolean;
  /** `stored` is JSON, and `head` the end of the log before the write. */
  unfinished: { record: StoredRecord; change: Change; stored: string; head: number } | null;
}

export function applyBatchOnce(event: HookEvent & { requestEvent: RequestEvent }): void {
  const { app, requestEvent } = event;
  const receipt = receiptFor(requestEvent, callerOf(requestEvent.auth));
  requestEvent.set(PROGRESS, {
    ...receipt,
    finished: 0,
    unfinished: null,
    foundDiskFull: false,
  } satisfies Progress);
  const wasFull = (): boolean => (requestEvent.get(PROGRESS) as Progress).foundDiskFull;
  const result =
    findReceipt(app, receipt) ||
    receiptIfRepeated(app, receipt, () => reportingFullDisk(() => event.next(), wasFull));
  if (result) sendJsonText(requestEvent, result);
}

const ADD_REPLY = `UPDATE _receipts SET result = json_insert(result, '$[#]', json({:reply})) WHERE key = {:key}`;

function finishLastWrite(writer: Writer, progress: Progress): void {
  if (!progress.unfinished) return;
  const { record, change, stored, head } = progress.unfinished;
  progress.unfinished = null;
  runConsequences(writer, record, change, stored ? (JSON.parse(stored) as AnyRow) : undefined);
  followUpdates(writer, head);
  if (progress.finished === 0) keepReceipt(writer.app, progress, '[]');
  progress.finished += 1;
  const reply = change === 'delete' ? { status: 204, body: null } : { status: 200, body: { id: record.id } };
  if (progress.key) execute(writer.app, ADD_REPLY, { key: progress.key, reply: JSON.stringify(reply) });
}

export function writeInBatch(
  event: RecordRequestEvent,
  change: Change,
  caller: Caller,
  write: (writer: Writer, store: ApiWrite['store']) => void,
): void {
  const progress = event.requestEvent.get(PROGRESS) as Progress;
  const work = (writer: Writer): void => {
    finishLastWrite(writer, progress);
    const head = selectNumber(writer.app, HEAD);
    write(writer, (stored) => {
      progress.unfinished = {
        record: event.record,
        change,
        stored: stored ? JSON.stringify(stored) : '',
        head,
      };
      event.next();
      finishLastWrite(writer, progress);
    });
  };
  try {
    attributed(event.app, caller, work);
  } catch (error) {
    if (isFullDisk(error)) progress.foundDiskFull = true;
    throw error;
  }
}
