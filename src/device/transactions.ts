// WebKit freezes a transaction that is open when its page is left, and later pages wait for its stores. So
// nothing here waits without limit, and a page ends its transactions as it goes.
import type { IDBPTransaction, StoreNames } from 'idb';
import { defer, firstValueFrom, fromEvent, timeout } from 'rxjs';
import { SECOND_MS } from '@/domain/time';
import { database, type Schema } from './database';

const STORAGE_LIMIT_MS = 10 * SECOND_MS;

type Stores = [StoreNames<Schema>, ...StoreNames<Schema>[]];

/** What becomes of a transaction that is still open when time is up, and when the page is left. */
const KINDS = {
  read: { mode: 'readonly', durability: 'default', ifLate: 'abort', ifLeft: 'abort' },
  /** Of something that can be fetched again. */
  cache: { mode: 'readwrite', durability: 'default', ifLate: 'abort', ifLeft: 'abort' },
  /** Still right if it happens later. Strict waits for the disk, so that a dead battery loses nothing. */
  write: { mode: 'readwrite', durability: 'strict', ifLate: 'wait', ifLeft: 'commit' },
  /** Once the user has been told that it failed, it must not happen after all. */
  writeOrFail: { mode: 'readwrite', durability: 'strict', ifLate: 'abort', ifLeft: 'commit' },
} as const;

type Kind = keyof typeof KINDS;

function end(transaction: Pick<IDBTransaction, 'abort' | 'commit'>, how: 'abort' | 'commit'): void {
  try {
    transaction[how]();
  } catch {
    // It is already finishing, which a transaction has no way to tell beforehand.
  }
}

/** Resolves with what `work` gives, once that is stored. Rejects with a `TimeoutError` if storage does not answer. */
export function transact<const Names extends Stores, Of extends Kind, Result>(
  kind: Of,
  stores: Names,
  work: (transaction: IDBPTransaction<Schema, Names, (typeof KINDS)[Of]['mode']>) => Promise<Result>,
): Promise<Result> {
  const { mode, durability, ifLate, ifLeft } = KINDS[kind];
  const givenUp = new AbortController();

  async function run(): Promise<Result> {
    const db = await database();
    if (givenUp.signal.aborted) throw new Error('The database opened too late.');
    const transaction = db.transaction<Names, (typeof KINDS)[Of]['mode']>(stores, mode, { durability });
    givenUp.signal.onabort = () => end(transaction, 'abort');
    const leaving = fromEvent(window, 'pagehide').subscribe(() => end(transaction, ifLeft));
    const done = transaction.done.finally(() => leaving.unsubscribe());
    const [result] = await Promise.all([work(transaction), done]);
    return result;
  }

  return firstValueFrom(defer(run).pipe(timeout(STORAGE_LIMIT_MS))).finally(() => {
    if (ifLate === 'abort') givenUp.abort();
  });
}
