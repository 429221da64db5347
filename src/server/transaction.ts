import type { Id } from '@/domain/ids';
import type { Caller } from './caller';
import { nowAt } from './clock';
import { ring } from './log/doorbell';
import { HEAD } from './log/eventSql';
import { clockShiftSql } from './now';
import type { App, HookEvent } from './pocketbase';
import { refuse } from './refusals';
import { execute, selectNumber } from './sql';
import { followUpdates } from './writes/triggeredUpdates';
import type { Writer } from './writes/writeRules';

/** As SQLite says it, and as the system says it of an upload. */
const DISK_FULL = /disk is full|no space left on device/;

/** What lies behind one of PocketBase's own refusals. */
export const causeOf = (error: unknown): string | undefined =>
  (error as { value?: { rawData?(): { error?(): string } | null } }).value?.rawData?.()?.error?.();

export const isFullDisk = (error: unknown): boolean => DISK_FULL.test(`${String(error)} ${causeOf(error)}`);

/** PocketBase would answer 400, which tells a client that the write is wrong and need not be sent again. */
export function reportingFullDisk(write: () => void, wasFull = (): boolean => false): void {
  try {
    write();
  } catch (error) {
    if (!isFullDisk(error) && !wasFull()) throw error;
    refuse(507, 'The server’s disk is full. Nothing was changed: make room, then send this again.');
  }
}

const inTransaction = (app: App, work: (transaction: App) => void): void =>
  reportingFullDisk(() => app.runInTransaction(work));

/** Runs `work`, and the `event.next()` inside it, in one transaction. There is one writer: keep it short. */
export function continueInTransaction(event: HookEvent, work: (transaction: App) => void): void {
  const outer = event.app;
  try {
    inTransaction(outer, (transaction) => {
      event.app = transaction;
      work(transaction);
    });
  } finally {
    event.app = outer;
  }
}

const SET_CONTEXT = 'UPDATE _log_context SET actor = {:actor}, clockShift = {:clockShift}';

/** Tells the triggers who is writing. Nobody else can see it: it is cleared before the commit. */
export function attributed<Result>(
  transaction: App,
  caller: Caller,
  work: (writer: Writer) => Result,
): Result {
  execute(transaction, SET_CONTEXT, { actor: caller.id, clockShift: clockShiftSql() });
  const result = work({ app: transaction, caller, now: nowAt(transaction) });
  execute(transaction, `UPDATE _log_context SET actor = ''`);
  return result;
}

const writeAs = <Result>(transaction: App, caller: Caller, work: (writer: Writer) => Result): Result =>
  attributed(transaction, caller, (writer) => {
    const head = selectNumber(transaction, HEAD);
    const result = work(writer);
    followUpdates(writer, head);
    return result;
  });

/** Marks the events of `work` as part of one import, which the feed shows as one line. */
export function inBatch<Result>(transaction: App, batch: Id, work: () => Result): Result {
  execute(transaction, 'UPDATE _log_context SET batch = {:batch}', { batch });
  const result = work();
  execute(transaction, `UPDATE _log_context SET batch = ''`);
  return result;
}

/** How a hook writes: the `event.next()` inside `work` is part of the transaction. */
export const continueWriting = (event: HookEvent, caller: Caller, work: (writer: Writer) => void): void =>
  continueInTransaction(event, (transaction) => writeAs(transaction, caller, work));

/** How a route or a job writes: one transaction, its events attributed, and the doorbell after it. */
export function commit<Result>(app: App, caller: Caller, work: (writer: Writer) => Result): Result {
  let result: Result | undefined;
  inTransaction(app, (transaction) => void (result = writeAs(transaction, caller, work)));
  ring(app);
  return result as Result;
}
