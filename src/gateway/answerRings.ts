// What a screen does while its stream is open. A page that continues the cursor is taken as it is, and in every
// other case the screen pulls.
import {
  auditTime,
  concat,
  debounceTime,
  defer,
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
  startWith,
  Subject,
  switchMap,
  tap,
  throwError,
  timeInterval,
  timeout,
  timer,
} from 'rxjs';
import { REALTIME } from '@/protocol/constants';
import type { EventsPage } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import { snapshotTaken } from '@/store/actions';
import { CarriedPages } from './carriedPages';
import { failureWith } from './client';
import type { Doorbell, Ring } from './doorbell';
import { erases, isBehind, type LogReader, type News } from './logReader';
import { oneAtATime, retryTransient } from './pacing';

/** How long a page waits for one that it has overtaken. */
const OVERTAKEN_MS = 50;

/** Pages closer together than this are a rush. */
const CALM_MS = 1000;

export const linkIsDead = (): Observable<never> => throwError(() => failureWith(MESSAGES.realtimeFailed));

const hasNews = (news: News): boolean => snapshotTaken.match(news) || news.payload.events.length > 0;

const carriesPage = (ring: Ring): ring is EventsPage => ring !== undefined && !erases(ring);

/** `rings` is hot. `caughtUp` is run after each pull that reached the head. */
export function answerRings<Extra>(
  reader: LogReader,
  rings: Doorbell,
  caughtUp: Observable<Extra>,
): Observable<News | Extra> {
  const pages = rings.pipe(filter(carriesPage));
  const carried = new CarriedPages();
  const gaps = new Subject<void>();
  let isPulling = true;
  let checkInAt = Infinity;

  const pullPatiently = reader.pull.pipe(retryTransient(REALTIME.resyncRetries));
  const catchUp = pullPatiently.pipe(expand((news) => (isBehind(news) ? pullPatiently : EMPTY)));

  /** News that no ring announced means that the stream is dead without having said so. */
  const probe = reader.pull.pipe(
    mergeMap((news) => (hasNews(news) ? concat(of(news), linkIsDead()) : of(news))),
  );

  const takeCarried: Observable<News> = defer(() => {
    if (isPulling || !reader.cursor) return EMPTY;
    const page = carried.take(reader.cursor);
    if (page) return concat(of(reader.accept(page)), takeCarried);
    if (carried.areWaiting) gaps.next();
    return EMPTY;
  });

  const rest = defer(() => (reader.restMs > 0 ? timer(reader.restMs).pipe(ignoreElements()) : EMPTY));

  function run(pull: Observable<News>): Observable<News | Extra> {
    isPulling = true;
    carried.clear();
    // At random, so that a room of screens does not pull all at once.
    checkInAt = Date.now() + (REALTIME.silenceMs * (1 + Math.random())) / 2;
    return concat(pull.pipe(tap({ complete: () => (isPulling = false) })), caughtUp, takeCarried, rest);
  }

  const reasonsToCatchUp = merge(
    rings.pipe(filter((ring) => !carriesPage(ring))),
    gaps.pipe(
      auditTime(OVERTAKEN_MS),
      filter(() => !isPulling && carried.areWaiting),
    ),
    // Pulls are how the server knows that a screen is there, and that its stream is being read.
    pages.pipe(filter(() => !isPulling && Date.now() >= checkInAt)),
    // In a rush the server puts off checking its alerts until the next pull.
    pages.pipe(
      timeInterval(),
      debounceTime(CALM_MS),
      filter((last) => last.interval < CALM_MS),
    ),
  );

  const silences = rings.pipe(
    startWith(undefined),
    switchMap(() => interval(REALTIME.silenceMs)),
  );

  return merge(
    pages.pipe(
      tap((page) => carried.add(page)),
      mergeMap(() => takeCarried),
    ),
    merge(silences.pipe(map(() => probe)), reasonsToCatchUp.pipe(map(() => catchUp)), of(catchUp)).pipe(
      oneAtATime(run, REALTIME.pullGapMs),
    ),
  ).pipe(
    // Something comes at least every `silenceMs`, so a longer wait is a request that hangs.
    timeout({ each: REALTIME.silenceMs + REALTIME.probeTimeoutMs, with: linkIsDead }),
  );
}
