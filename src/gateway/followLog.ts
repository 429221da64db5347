// The stream is a doorbell and the log is the truth. Live delivery, catching up after an outage and waking
// from sleep are all the same thing: pull what follows the cursor.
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
  ignoreElements,
  interval,
  map,
  merge,
  mergeMap,
  type Observable,
  of,
  repeat,
  startWith,
  Subject,
  switchMap,
  take,
  tap,
  throwError,
  timeInterval,
  timeout,
  timer,
} from 'rxjs';
import type { Cursor } from '@/domain/event';
import type { Failure } from '@/domain/failure';
import { ERASED } from '@/domain/privacy/records';
import { REALTIME } from '@/protocol/constants';
import { MESSAGES } from '@/protocol/messages';
import { connected, connectionLost, eventsPulled, snapshotTaken } from '@/store/actions';
import { failureWith, toFailure } from './client';
import type { Doorbell } from './doorbell';
import type { Transport } from './transport';
import { delayAfter, oneAtATime, restAfterPull, retryTransient } from './pacing';

type News = ReturnType<typeof snapshotTaken | typeof eventsPulled>;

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

const linkIsDead = (): Observable<never> => throwError(() => failureWith(MESSAGES.realtimeFailed));

const reasonFor = ({ message }: Failure): string =>
  message === MESSAGES.realtimeSlow ? message : MESSAGES.realtimeFailed;

const isBehind = (news: News): boolean =>
  eventsPulled.match(news) && (news.payload.events.at(-1)?.seq ?? Infinity) < news.payload.head;

const hasNews = (news: News): boolean => snapshotTaken.match(news) || news.payload.events.length > 0;

/** Every event exactly once and in order, or a snapshot in place of those that cannot be had. Never ends. */
export function followLog({
  transport,
  doorbell,
  visible,
  start,
  onFailure,
}: LogSources): Observable<LogAction> {
  // Moves in the same tick as the action that it stands for, so a cancelled pull leaves no trace.
  let cursor = start;
  let failures = 0;
  let isLive = false;
  const closings = new Subject<void>();
  const listening = new BehaviorSubject(false);
  let quickestMs = Infinity;
  let restMs = 0;

  const takeSnapshot = (): Observable<News> =>
    transport.snapshot().pipe(
      map((snapshot) => {
        cursor = { seq: snapshot.head, tag: snapshot.tag };
        return snapshotTaken({ ...snapshot, receivedAt: Date.now() });
      }),
    );

  const pullAfter = (after: Cursor): Observable<News> =>
    transport.events(after).pipe(
      timeInterval(),
      mergeMap(({ value: page, interval: tookMs }) => {
        quickestMs = Math.min(quickestMs, tookMs);
        restMs = restAfterPull(page.screens ?? 1, tookMs - quickestMs);
        if (page.reset || page.head - after.seq > REALTIME.farBehindEvents) return takeSnapshot();
        const { seq, tag } = page.events.at(-1) ?? after;
        const pulled = { ...page, receivedAt: Date.now() };
        // An erasure alters events that we already hold. The page still goes first, for the rows that it deletes.
        if (page.events.some(({ type, people }) => type === ERASED && people))
          return takeSnapshot().pipe(mergeMap((fresh) => of(eventsPulled({ ...pulled, head: seq }), fresh)));
        cursor = { seq, tag };
        return of(eventsPulled(pulled));
      }),
    );

  const pull = defer(() => (cursor ? pullAfter(cursor) : takeSnapshot()));
  const pullPatiently = pull.pipe(retryTransient(REALTIME.resyncRetries));
  const catchUp = pullPatiently.pipe(expand((news) => (isBehind(news) ? pullPatiently : EMPTY)));

  /** News that no ring announced means that the stream is dead without having said so. */
  const probe = pull.pipe(mergeMap((news) => (hasNews(news) ? concat(of(news), linkIsDead()) : of(news))));

  const rest = defer(() => (restMs > 0 ? timer(restMs).pipe(ignoreElements()) : EMPTY));

  const answer = (rings: Doorbell): Observable<LogAction> => {
    const announce = defer(() => (isLive ? EMPTY : of(connected()))).pipe(
      tap(() => {
        isLive = true;
        failures = 0;
      }),
    );
    return rings.pipe(
      startWith(undefined),
      switchMap(() =>
        interval(REALTIME.silenceMs).pipe(
          map(() => probe),
          startWith(catchUp),
        ),
      ),
      oneAtATime((work) => concat(work, announce, rest), REALTIME.pullGapMs),
      // Something is pulled at least every `silenceMs`, so a longer wait is a request that hangs.
      timeout({ each: REALTIME.silenceMs + REALTIME.probeTimeoutMs, with: linkIsDead }),
    );
  };

  const pullInTime = pull.pipe(timeout({ first: REALTIME.connectTimeoutMs, with: linkIsDead }));

  const attempt = defer(() => {
    let streamClosed = false;
    isLive = false;
    return concat(
      // Figures need not wait for the stream, which a proxy may hold up.
      defer(() => (cursor ? EMPTY : pullInTime)),
      doorbell.pipe(
        tap({ error: () => (streamClosed = true) }),
        connect((rings) =>
          rings.pipe(
            take(1),
            tap(() => listening.next(true)),
            switchMap(() => answer(rings)),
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
      cursor ? pullInTime.pipe(expand((news) => (isBehind(news) ? pullInTime : EMPTY))) : EMPTY,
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
