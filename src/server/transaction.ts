import type { Id } from '@/domain/ids';
import { ring } from './log/doorbell';
import type { App, HookEvent } from './pocketbase';
import { refuse } from './refusals';
import { execute } from './sql';

/** As SQLite says it, and as the system says it of an upload. */
const DISK_FULL = /disk is full|no space left on device/;

/** PocketBase would answer 400, which tells a client that the write is wrong and need not be sent again. */
export function reportingFullDisk(write: () => void): void {
  try {
    write();
  } catch (error) {
    const cause = (error as { value?: { rawData?(): { error?(): string } | null } }).value
      ?.rawData?.()
      ?.error?.();
    if (!DISK_FULL.test(`${String(error)} ${cause}`)) throw error;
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

export interface Attribution {
  /** Empty when the server acts by itself. */
  actor: Id;
  batch?: Id;
}

const SET_CONTEXT = 'UPDATE _log_context SET actor = {:actor}, batch = {:batch}';

/** Tells the triggers who is writing. Nobody else can see it: it is cleared before the commit. */
export function attributed<Result>(
  transaction: App,
  { actor, batch = '' }: Attribution,
  work: () => Result,
): Result {
  execute(transaction, SET_CONTEXT, { actor, batch });
  const result = work();
  execute(transaction, SET_CONTEXT, { actor: '', batch: '' });
  return result;
}

/** How a route or a job writes: one transaction, its events attributed, and the doorbell after it. */
export function commit<Result>(
  app: App,
  attribution: Attribution,
  work: (transaction: App) => Result,
): Result {
  let result: Result | undefined;
  inTransaction(app, (transaction) => {
    result = attributed(transaction, attribution, () => work(transaction));
  });
  ring(app);
  return result as Result;
}
