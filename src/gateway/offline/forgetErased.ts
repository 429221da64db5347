import type { UnknownAction } from '@reduxjs/toolkit';
import type PocketBase from 'pocketbase';
import { catchError, defer, EMPTY, mergeAll, type Observable, switchMap } from 'rxjs';
import { chunksOf } from '@/domain/chunks';
import type { Id } from '@/domain/ids';
import { MOST_ASKED } from '@/domain/privacy/requests';
import type { Write } from '@/domain/write';
import { orFailure } from '@/gateway/client';
import { retryTransient } from '@/gateway/pacing';
import { type StateSource, watch } from '@/gateway/watch';
import { call } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { draftChanged } from '@/store/drafts';

const idsIn = (text: string): Id[] => text.match(/\b[a-z0-9]{15}\b/g) ?? [];

/** The records that a write is about. A list of ids, or an id within a text, only mentions someone. */
function subjectsOf(write: Write): Id[] {
  const values = 'values' in write ? Object.values(write.values) : [];
  const named = [write.kind === 'action' ? write.path : write.record, ...values];
  return named.flatMap((value) => (typeof value === 'string' && !value.includes(' ') ? idsIn(value) : []));
}

/**
 * Drops the drafts and unsent writes that are about an erased person. It asks the server at the start and after
 * each snapshot, since a device that was away may never see the erasure's event.
 */
export function forgetErased(
  client: PocketBase,
  store: StateSource,
  discard: (write: Id) => Promise<void>,
): Observable<UnknownAction> {
  async function forget(): Promise<UnknownAction[]> {
    const { drafts, outbox } = store.getState();
    const writes = outbox.entries.map(({ write }) => write);
    const held = [...new Set([...Object.keys(drafts).flatMap(idsIn), ...writes.flatMap(subjectsOf)])];
    const erased = new Set<Id>();
    for (const ids of chunksOf(held, MOST_ASKED)) {
      const reply = await orFailure(call(client, PRIVACY_API.erasedRecords, { ids }));
      for (const id of reply.ids) erased.add(id);
    }
    const isErased = (id: Id): boolean => erased.has(id);
    const lost = writes.filter((write) => subjectsOf(write).some(isErased));
    await Promise.all(lost.map(({ id }) => discard(id)));
    // The corrections typed for a refused write are kept under its id.
    for (const { id } of lost) erased.add(id);
    return Object.keys(drafts)
      .filter((key) => idsIn(key).some(isErased))
      .map((key) => draftChanged({ key, value: undefined }));
  }

  // A write about someone who is gone is refused, which is a cue too.
  const cues = watch(store, ({ freshStarts, outbox }) =>
    [freshStarts, outbox.entries.filter(({ refusal }) => refusal).length].join(),
  );
  return cues.pipe(
    switchMap(() =>
      defer(forget).pipe(
        retryTransient(Infinity),
        catchError(() => EMPTY),
      ),
    ),
    mergeAll(),
  );
}
