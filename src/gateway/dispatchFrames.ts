import type { UnknownAction } from '@reduxjs/toolkit';
import { defer, ignoreElements, type Observable, retry, tap, timer } from 'rxjs';
import { MINUTE_MS } from '@/domain/time';
import { MESSAGES } from '@/protocol/messages';
import { connectionLost, mirrorDropped } from '@/store/actions';
import type { AppStore } from '@/store/store';
import { delayAfter } from './pacing';

/**
 * A frame that a reducer throws on is lost to the store, while the cursor has moved past it. The screen then
 * says that it is not live, drops what it holds of the server, and begins again from a snapshot.
 */
export function dispatchFrames(
  store: Pick<AppStore, 'dispatch'>,
  openMirror: () => Observable<UnknownAction>,
): Observable<never> {
  let failures = 0;
  let failedAt = 0;

  function recover(error: unknown): Observable<unknown> {
    console.error(error);
    failures = Date.now() - failedAt < MINUTE_MS ? failures + 1 : 1;
    failedAt = Date.now();
    store.dispatch(mirrorDropped());
    store.dispatch(connectionLost({ reason: MESSAGES.requestFailed }));
    return timer(delayAfter(failures));
  }

  return defer(openMirror).pipe(
    tap((frame) => store.dispatch(frame)),
    retry({ delay: recover }),
    ignoreElements(),
  );
}
