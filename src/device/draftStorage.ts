import type { Id } from '@/domain/ids';
import { transact } from './transactions';

/** An array sorts after every string, so this range holds all of one account's forms. */
const draftsOf = (owner: Id): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);

export async function readDrafts(owner: Id): Promise<Record<string, unknown>> {
  const [keys, values] = await transact('read', ['drafts'], ({ store }) =>
    Promise.all([store.getAllKeys(draftsOf(owner)), store.getAll(draftsOf(owner))]),
  );
  return Object.fromEntries(keys.map(([, form], index) => [form, values[index]]));
}

/** A row a form, so that two tabs with different forms never overwrite each other. */
export const writeDraft = (owner: Id, form: string, value: unknown): Promise<void> =>
  transact('write', ['drafts'], async ({ store }) => {
    await (value === undefined ? store.delete([owner, form]) : store.put(value, [owner, form]));
  });

/** Gives up all that an account has typed and not sent. Only signing out, which warns first, does this. */
export const forgetUnsentWork = (owner: Id): Promise<void> =>
  transact('write', ['drafts', 'outbox'], async (transaction) => {
    const outbox = transaction.objectStore('outbox');
    const keys = await outbox.index('owner').getAllKeys(owner);
    await Promise.all([
      transaction.objectStore('drafts').delete(draftsOf(owner)),
      ...keys.map((key) => outbox.delete(key)),
    ]);
  });
