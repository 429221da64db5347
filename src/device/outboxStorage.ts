import type { Id } from '@/domain/ids';
import type { OutboxEntry } from '@/domain/outbox';
import { database, DURABLE } from './database';

/** One account's unsent writes, shared by all tabs. */
export interface OutboxStorage {
  /** Oldest first. */
  list(): Promise<OutboxEntry[]>;
  add(entry: OutboxEntry): Promise<void>;
  /** Keeps the entry's place. Without `next` it removes it; an entry that has gone stays gone. */
  replace(write: Id, next?: OutboxEntry): Promise<void>;
}

export function outboxStorage(owner: Id): OutboxStorage {
  return {
    list: async () => (await database()).getAllFromIndex('outbox', 'owner', owner),
    async add(entry) {
      const transaction = (await database()).transaction('outbox', 'readwrite', DURABLE);
      await Promise.all([transaction.store.add(entry), transaction.done]);
    },
    async replace(write, next) {
      const transaction = (await database()).transaction('outbox', 'readwrite');
      const change = async (): Promise<unknown> => {
        const found = await transaction.store.index('write').openCursor(write);
        return next ? found?.update(next) : found?.delete();
      };
      await Promise.all([change(), transaction.done]);
    },
  };
}
