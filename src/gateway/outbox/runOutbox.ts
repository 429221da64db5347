import type { UnknownAction } from '@reduxjs/toolkit';
import type PocketBase from 'pocketbase';
import { debounceTime, finalize, map, merge, type Observable, share } from 'rxjs';
import { isStorageFull } from '@/device/database';
import { outboxStorage } from '@/device/outboxStorage';
import { exclusively, openChannel } from '@/device/tabs';
import { isFailure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { isWaiting } from '@/domain/outbox';
import type { Write } from '@/domain/write';
import { failureWith } from '@/gateway/client';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { outboxChanged, sentWritesArrived } from '@/store/outbox';
import type { WriteOutcome } from '@/store/ports';
import { outboxSender } from './outboxSender';
import { createOutbox, type Outbox } from './outbox';

/** A write is confirmed a moment before its event arrives. It stays on screen this long, so nothing flickers. */
const EVENT_ARRIVES_MS = 2000;

export interface RunningOutbox extends Pick<Outbox, 'write' | 'resolveRefusal'> {
  actions: Observable<UnknownAction>;
}

/** One account's outbox on this device's IndexedDB. `onWithdrawn` hears of writes that will never happen. */
export function runOutbox(client: PocketBase, owner: Id, onWithdrawn: (write: Id) => void): RunningOutbox {
  const name = `outbox/${owner}`;
  const channel = openChannel<null>(name);
  const storage = outboxStorage(owner);
  const deliver = outboxSender(client, owner);
  const outbox = createOutbox({
    owner,
    storage,
    deliver,
    exclusively: (work) => exclusively(name, work),
    otherTabs: { changes: channel.messages, tell: () => channel.post(null) },
  });

  /** With no room on the device a write can still go straight to the server, unless it would jump the queue. */
  async function writeUnstored(write: Write, cause: unknown): Promise<WriteOutcome> {
    const othersWait = (await storage.list().catch(() => [])).some(isWaiting);
    const delivery = othersWait ? 'later' : await deliver(write);
    if (delivery === 'later')
      throw failureWith(isStorageFull(cause) ? OFFLINE_MESSAGES.storageFull : OFFLINE_MESSAGES.storageBroken);
    if ('refusal' in delivery) throw delivery.refusal;
    return 'saved';
  }

  const entries = outbox.entries.pipe(share());
  return {
    actions: merge(
      entries.pipe(map(outboxChanged)),
      entries.pipe(
        debounceTime(EVENT_ARRIVES_MS),
        map(() => sentWritesArrived()),
      ),
    ).pipe(finalize(() => channel.close())),
    write: (write) =>
      outbox.write(write).catch((error: unknown) => {
        if (!isFailure(error)) return writeUnstored(write, error);
        onWithdrawn(write.id);
        throw error;
      }),
    resolveRefusal: outbox.resolveRefusal,
  };
}
