import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Id } from '@/domain/ids';
import type { OutboxEntry } from '@/domain/outbox';

/** Everything personal that this device holds. `outbox` and `drafts` are the only copies of what is in them. */
export interface Schema extends DBSchema {
  /** In the order of their keys, which the database gives out, so tabs need not agree on one. */
  outbox: { key: number; value: OutboxEntry; indexes: { owner: Id; write: Id } };
  drafts: { key: [owner: Id, form: string]; value: unknown };
  /** By account. */
  copies: { key: Id; value: unknown };
  files: { key: string; value: Blob };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

export function database(): Promise<Database> {
  const forget = (): void => (opened = undefined);
  opened ??= openDB<Schema>('matchdeck', 1, {
    upgrade(db) {
      const outbox = db.createObjectStore('outbox', { autoIncrement: true });
      outbox.createIndex('owner', 'owner');
      outbox.createIndex('write', 'write.id', { unique: true });
      for (const name of ['drafts', 'copies', 'files'] as const) db.createObjectStore(name);
    },
    // A newer version in another tab cannot upgrade while this one holds on.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

export const isStorageFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';
