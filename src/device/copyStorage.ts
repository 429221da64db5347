// What the device holds for reading offline. All of it can be fetched again.
import type { Id } from '@/domain/ids';
import { transact } from './transactions';

export const readCopy = (owner: Id): Promise<unknown> =>
  transact('read', ['copies'], ({ store }) => store.get(owner));

/** Rows and cursor are one value, so they can never be from different moments. */
export const writeCopy = (owner: Id, copy: unknown): Promise<unknown> =>
  transact('cache', ['copies'], ({ store }) => store.put(copy, owner));

export const readFile = (key: string): Promise<Blob | undefined> =>
  transact('read', ['files'], ({ store }) => store.get(key));

export const writeFile = (key: string, file: Blob): Promise<unknown> =>
  transact('cache', ['files'], ({ store }) => store.put(file, key));

/** Deletes every other file, and gives those of `wanted` that are missing. */
export const keepOnlyFiles = (wanted: readonly string[]): Promise<string[]> =>
  transact('cache', ['files'], async ({ store }) => {
    const [held, kept] = [new Set(await store.getAllKeys()), new Set(wanted)];
    await Promise.all([...held].filter((key) => !kept.has(key)).map((key) => store.delete(key)));
    return wanted.filter((key) => !held.has(key));
  });

export async function forgetCopies(): Promise<void> {
  await transact('write', ['copies', 'files'], (transaction) =>
    Promise.all([transaction.objectStore('copies').clear(), transaction.objectStore('files').clear()]),
  );
}
