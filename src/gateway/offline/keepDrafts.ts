import type { UnknownAction } from '@reduxjs/toolkit';
import { mergeMap, Observable, pairwise } from 'rxjs';
import { writeDraft } from '@/device/draftStorage';
import { openChannel } from '@/device/tabs';
import type { Id } from '@/domain/ids';
import { type StateSource, watch } from '@/gateway/watch';
import { draftsStored } from '@/store/device';
import { draftChanged, type Drafts } from '@/store/drafts';

interface Change {
  key: string;
  value: unknown;
}

const changesBetween = ([before, after]: [Drafts, Drafts]): Change[] =>
  Object.keys({ ...before, ...after })
    .filter((key) => before[key] !== after[key])
    .map((key) => ({ key, value: after[key] }));

/**
 * Stores each keystroke at once, and shows it in the other tabs: two that have the same form open then
 * hold the same text, instead of overwriting each other's.
 */
export const keepDrafts = (owner: Id, store: StateSource): Observable<UnknownAction> =>
  new Observable((subscriber) => {
    const channel = openChannel<Change>(`drafts/${owner}`);
    let heard: Change | undefined;
    let unfinished = 0;
    const failed = new Set<string>();

    async function save(change: Change): Promise<void> {
      unfinished += 1;
      subscriber.next(draftsStored('storing'));
      channel.post(change);
      await writeDraft(owner, change.key, change.value).then(
        () => failed.delete(change.key),
        () => (change.value === undefined ? failed.delete(change.key) : failed.add(change.key)),
      );
      unfinished -= 1;
      if (unfinished === 0) subscriber.next(draftsStored(failed.size > 0 ? 'failed' : 'stored'));
    }

    const typing = watch(store, (state) => state.drafts)
      .pipe(pairwise(), mergeMap(changesBetween))
      .subscribe((change) => {
        if (change.key !== heard?.key || change.value !== heard.value) void save(change);
      });
    const listening = channel.messages.subscribe((change) => {
      heard = change;
      subscriber.next(draftChanged(change));
      heard = undefined;
    });
    subscriber.add(typing);
    subscriber.add(listening);
    return () => channel.close();
  });
