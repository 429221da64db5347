import { auditTime, concatMap, defer, ignoreElements, merge, type Observable } from 'rxjs';
import { forgetCopies, readCopy, writeCopy } from '@/device/copyStorage';
import type { Role } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { type StateSource, watch } from '@/gateway/watch';
import { copyOf, isUsableCopy, type OfflineCopy } from '@/store/offlineCopy';

/**
 * Saving clones some thousand rows on the main thread, so it is not done for every event. Nor is it done as
 * the page is left, when WebKit would freeze it and lock the next page out.
 */
const SAVE_GAP_MS = 3000;

/** Anyone else's copy, one made under another role, and one that is too old, is deleted on the way. */
export async function findCopy(viewer: Id, role: Role | undefined): Promise<OfflineCopy | undefined> {
  const stored = await readCopy(viewer);
  if (isUsableCopy(stored, Date.now()) && stored.role === role) return stored;
  // The start need not wait for the disk: whatever is stored from now on queues behind this.
  forgetCopies().catch(() => undefined);
  return undefined;
}

/** Keeps the device's copy of the store fresh. If that fails, the older copy stays, and shows its age. */
export function keepCopy(viewer: Id, store: StateSource): Observable<never> {
  const changes = merge(
    watch(store, (state) => state.connection.heardAt),
    watch(store, (state) => state.windows),
  );
  const save = defer(async () => {
    const copy = copyOf(store.getState());
    if (copy) await writeCopy(viewer, copy).catch(() => undefined);
  });
  return changes.pipe(
    auditTime(SAVE_GAP_MS),
    concatMap(() => save),
    ignoreElements(),
  );
}
