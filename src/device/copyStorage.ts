// What the device holds for reading offline. All of it can be fetched again.
import type { Id } from '@/domain/ids';
import { database } from './database';

export const readCopy = async (owner: Id): Promise<unknown> => (await database()).get('copies', owner);

/** Rows and cursor are one value, so they can never be from different moments. */
export const writeCopy = async (owner: Id, copy: unknown): Promise<unknown> =>
  (await database()).put('copies', copy, owner);

export const readFile = async (key: string): Promise<Blob | undefined> =>
  (await database()).get('files', key);

export const writeFile = async (key: string, file: Blob): Promise<unknown> =>
  (await database()).put('files', file, key);

/** Deletes every other file, and gives those of `wanted` that are missing. */
export async function keepOnlyFiles(wanted: readonly string[]): Promise<string[]> {
  const { store, done } = (await database()).transaction('files', 'readwrite');
  const [held, kept] = [new Set(await store.getAllKeys()), new Set(wanted)];
  await Promise.all([...[...held].filter((key) => !kept.has(key)).map((key) => store.delete(key)), done]);
  return wanted.filter((key) => !held.has(key));
}

export async function forgetCopies(): Promise<void> {
  const db = await database();
  await Promise.all([db.clear('copies'), db.clear('files')]);
}
