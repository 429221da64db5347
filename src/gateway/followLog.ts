// The log is the truth, and the stream only the quickest way to hear of it. Catching up after an outage, waking
// from sleep and mending a gap in the stream are all the same thing: pull what follows the cursor.
import {
  BehaviorSubject,
  catchError,
  concat,
  connect,
  debounceTime,
  defer,
  distinctUntilChanged,
  EMPTY,
  expand,
  filter,
  map,
  merge,
  mergeMap,
  type Observable,
  of,
  repeat,
  Subject,
  switchMap,
  take,
  tap,
  timeout,
  timer,
} from 'rxjs';
import type { Cursor } from '@/domain/event';
import type { Failure } from '@/domain/failure';
import { REALTIME } from '@/protocol/constants';
import { MESSAGES } from '@/protocol/messages';
import { connected, connectionLost } from '@/store/actions';
import { answerRings, linkIsDead } from './answerRings';
import { toFailure } from './client';
import type { Doorbell } from './doorbell';
import { isBehind, LogReader, type News } from './logReader';
import { delayAfter } from './pacing';
import type { Transport } from './transport';

export type LogAction = News | ReturnType<typeof connected | typeof connectionLost>;

export interface LogSources {
  transport: Transport;
  doorbell: Doorbell;
  visible: Observable<boolean>;
  /** Where the store already is, if it holds anything. */
  start: Cursor | null;
  onFailure(failure: Failure): void;
}

const ASLEEP = 'Paused while this tab was hidden.';

const reasonFor = ({ message }: Failure): string =>
  message === MESSAGES.realtimeSlow ? message : MESSAGES.realtimeFailed;

/** Every event exactly once and in order, or a snapshot in place of those that cannot be had. Never ends. */
export function followLog({
  transport,
  doorbell,
  visible,
  start,
  onFailure,
}: LogSources): Observable<LogAction> {
  const reader = new LogReader(transport, start);
  let failures = 0;
  let isLive = false;
  const closings = new Subject<void>();
  const listening = new BehaviorSubject(false);

  const announce = defer(() => (isLive ? EMPTY : of(connected()))).pipe(
    tap(() => {
      isLive = true;
      failures = 0;
    }),
  );

  const pullInTime = reader.pull.pipe(timeout({ first: REALTIME.connectTimeoutMs, with: linkIsDead }));

  const attempt = defer(() => {
    let streamClosed = false;
    isLive = false;
    return concat(
      // Figures need not wait for the stream, which a proxy may hold up.
      defer(() => (reader.cursor ? EMPTY : pullInTime)),
      doorbell.pipe(
        tap({ error: () => (streamClosed = true) }),
        connect((rings) =>
          rings.pipe(
            take(1),
            tap(() => listening.next(true)),
            switchMap(() => answerRings(reader, rings, announce)),
          ),
        ),
      ),
    ).pipe(
      catchError((error: unknown) => {
        const failure = toFailure(error);
        failures += 1;
        listening.next(false);
        onFailure(failure);
        // PocketBase closes every stream now and then. Only a failure to open the next one is news.
        if (!isLive || !streamClosed) return of(connectionLost({ reason: reasonFor(failure) }));
        closings.next();
        return EMPTY;
      }),
    );
  });

  const slowToReopen = closings.pipe(
    debounceTime(REALTIME.reopenGraceMs),
    filter(() => failures > 0),
    map(() => connectionLost({ reason: MESSAGES.realtimeFailed })),
  );

  /** Some networks let no stream through. The screen is then not live, but seconds behind instead of hours. */
  const poll = timer(REALTIME.pollMs).pipe(
    mergeMap(() =>
      reader.cursor ? pullInTime.pipe(expand((news) => (isBehind(news) ? pullInTime : EMPTY))) : EMPTY,
    ),
    catchError((error: unknown) => {
      onFailure(toFailure(error));
      return EMPTY;
    }),
    repeat(),
  );

  const stayConnected = defer(() => {
    listening.next(false);
    return merge(
      // One pull at a time moves the cursor: a poll is cancelled before the stream's first pull starts.
      listening.pipe(
        distinctUntilChanged(),
        switchMap((isListening) => (isListening ? EMPTY : poll)),
      ),
      slowToReopen,
      attempt.pipe(repeat({ delay: () => timer(delayAfter(failures)) })),
    );
  });

  return visible.pipe(
    switchMap((isVisible) => (isVisible ? stayConnected : of(connectionLost({ reason: ASLEEP })))),
  );
}
