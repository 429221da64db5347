import type { Id } from '@/domain/ids';
import type { OutboxEntry } from '@/domain/outbox';
import { transact } from './transactions';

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
    list: () => transact('read', ['outbox'], ({ store }) => store.index('owner').getAll(owner)),
    add: (entry) => transact('writeOrFail', ['outbox'], async ({ store }) => void (await store.add(entry))),
    replace: (write, next) =>
      transact('write', ['outbox'], async ({ store }) => {
        const found = await store.index('write').openCursor(write);
        await (next ? found?.update(next) : found?.delete());
      }),
  };
}
