import type { UnknownAction } from '@reduxjs/toolkit';
import {
  catchError,
  connect,
  defer,
  EMPTY,
  filter,
  last,
  map,
  merge,
  type Observable,
  of,
  retry,
  switchMap,
  take,
  throwError,
  TimeoutError,
  timer,
} from 'rxjs';
import { readDrafts } from '@/device/draftStorage';
import type { Id } from '@/domain/ids';
import type { StateSource } from '@/gateway/watch';
import { draftsRestored } from '@/store/drafts';
import { copyRestored } from '@/store/offlineCopy';
import { findCopy } from './keepCopy';

/** After this the app starts without what the device has stored, and takes it in when it comes. */
const START_WAITS_MS = 2000;

/** Storage that is locked may come free. Without any, as in some private windows, the app works online. */
const whenReadable = <Value>(read: () => Promise<Value>): Observable<Value> =>
  defer(read).pipe(
    retry({ delay: (error: unknown) => (error instanceof TimeoutError ? of(0) : throwError(() => error)) }),
    catchError(() => EMPTY),
  );

/** Puts what this device has stored into the store, and then starts `running`. */
export function restoreBefore(
  running: Observable<UnknownAction>,
  viewer: Id,
  store: StateSource,
): Observable<UnknownAction> {
  const drafts = whenReadable(() => readDrafts(viewer)).pipe(map(draftsRestored));
  const copy = whenReadable(() => findCopy(viewer, store.getState().session.account?.role)).pipe(
    filter(Boolean),
    // A copy that comes after the server's answer is the older of the two.
    filter(() => store.getState().log.cursor === null),
    map(copyRestored),
  );
  return merge(drafts, copy).pipe(
    connect((stored) => {
      const ready = merge(stored.pipe(last(undefined, null)), timer(START_WAITS_MS)).pipe(take(1));
      return merge(stored, ready.pipe(switchMap(() => running)));
    }),
  );
}
