import { connect, filter, map, type Observable, startWith, switchMap, throwError, timeout } from 'rxjs';
import { REALTIME } from '@/protocol/constants';
import type { EventsPage } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import { failureWith } from './client';
import type { Transport } from './transport';
import { retryTransient } from './pacing';

/** Says that the log has grown, and may carry the page that was added. */
export type Ring = EventsPage | undefined;

/** Emits once when it is listening, then at each ring. It fails when the stream does, and never completes. */
export type Doorbell = Observable<Ring>;

const tooSlow = (): Observable<never> => throwError(() => failureWith(MESSAGES.realtimeSlow));

export function openDoorbell(transport: Transport): Doorbell {
  const subscribe = (clientId: string): Observable<unknown> =>
    transport
      .subscribe(clientId)
      .pipe(
        timeout({ first: REALTIME.connectTimeoutMs, with: tooSlow }),
        retryTransient(REALTIME.resyncRetries),
      );

  return transport.stream().pipe(
    timeout({ first: REALTIME.connectTimeoutMs, with: tooSlow }),
    connect((messages) =>
      messages.pipe(
        filter((message) => 'clientId' in message),
        switchMap(({ clientId }) => subscribe(clientId)),
        // A ring before this point is not missed: the first emission starts a pull of its own.
        switchMap(() =>
          messages.pipe(
            map((message) => ('page' in message ? message.page : undefined)),
            startWith(undefined),
          ),
        ),
      ),
    ),
  );
}
