import type { Id } from '@/domain/ids';
import { database, DURABLE } from './database';

/** An array sorts after every string, so this range holds all of one account's forms. */
const draftsOf = (owner: Id): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);

export async function readDrafts(owner: Id): Promise<Record<string, unknown>> {
  const { store } = (await database()).transaction('drafts');
  const [keys, values] = await Promise.all([
    store.getAllKeys(draftsOf(owner)),
    store.getAll(draftsOf(owner)),
  ]);
  return Object.fromEntries(keys.map(([, form], index) => [form, values[index]]));
}

/** A row a form, so that two tabs with different forms never overwrite each other. */
export async function writeDraft(owner: Id, form: string, value: unknown): Promise<void> {
  const { store, done } = (await database()).transaction('drafts', 'readwrite', DURABLE);
  await Promise.all([
    value === undefined ? store.delete([owner, form]) : store.put(value, [owner, form]),
    done,
  ]);
}

/** Gives up all that an account has typed and not sent. Only signing out, which warns first, does this. */
export async function forgetUnsentWork(owner: Id): Promise<void> {
  const transaction = (await database()).transaction(['drafts', 'outbox'], 'readwrite', DURABLE);
  const outbox = transaction.objectStore('outbox');
  const keys = await outbox.index('owner').getAllKeys(owner);
  await Promise.all([
    transaction.objectStore('drafts').delete(draftsOf(owner)),
    ...keys.map((key) => outbox.delete(key)),
    transaction.done,
  ]);
}
