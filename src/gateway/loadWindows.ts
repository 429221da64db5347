import {
  catchError,
  concat,
  defer,
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  map,
  mergeMap,
  type Observable,
  of,
  repeat,
  takeUntil,
  timeout,
  timer,
} from 'rxjs';
import { type AnyRow, peopleIn } from '@/domain/collections';
import type { LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Query } from '@/domain/query';
import { LIMITS, REALTIME } from '@/protocol/constants';
import { eventsPulled, peopleLoaded, windowFailed, windowLoaded } from '@/store/actions';
import type { Windows } from '@/store/windows';
import { isTransient, toFailure } from './client';
import type { LogAction } from './followLog';
import { listInBatches } from './listInBatches';
import { delayAfter, oneAtATime } from './pacing';
import type { Transport } from './transport';

const REFETCH_GAP_MS = 1000;
const BACKGROUND_REFETCH_GAP_MS = 20_000;

/** A count may read a million rows. */
const RECOUNT_GAP_MS = 3000;

function refetchGapOf({ background, counted, perPage }: Query): number {
  if (background) return BACKGROUND_REFETCH_GAP_MS;
  return counted && perPage === 1 ? RECOUNT_GAP_MS : REFETCH_GAP_MS;
}

export type WindowAction = ReturnType<typeof windowLoaded | typeof windowFailed | typeof peopleLoaded>;

export interface WindowSources {
  transport: Transport;
  /** Emits the current value at once. */
  windows: Observable<Windows>;
  /** Hot: the same actions, in the same order, as the store gets. */
  log: Observable<LogAction>;
  knowsName(person: Id): boolean;
}

/** Fetches each window that a screen watches, and again whenever an event may have changed it. */
export function loadWindows({ transport, windows, log, knowsName }: WindowSources): Observable<WindowAction> {
  const list: Transport['list'] = (query) => transport.list(query).pipe(timeout(REALTIME.connectTimeoutMs));

  /** Names go first, so that no row is painted without its people. */
  function namesFor({ collection }: Query, rows: readonly AnyRow[]): Observable<WindowAction> {
    const unknown = new Set(rows.flatMap((row) => peopleIn(collection, row)).filter((id) => !knowsName(id)));
    return unknown.size > 0
      ? transport
          .people([...unknown].slice(0, LIMITS.peoplePerRequest))
          .pipe(timeout(REALTIME.connectTimeoutMs), map(peopleLoaded))
      : EMPTY;
  }

  const fetchOnce = (key: string, query: Query): Observable<WindowAction> =>
    defer(() => {
      const since: LogEvent[] = [];
      const listening = log
        .pipe(filter(eventsPulled.match))
        .subscribe(({ payload }) => since.push(...payload.events));
      const loaded = (reply: { rows: AnyRow[]; total?: number }): Observable<WindowAction> =>
        defer(() => of(windowLoaded({ key, collection: query.collection, ...reply, since: [...since] })));
      return (query.background ? listInBatches(list, query) : list(query)).pipe(
        mergeMap((reply) => concat(namesFor(query, reply.rows), loaded(reply))),
        finalize(() => listening.unsubscribe()),
      );
    });

  function fetchUntilAnswered(key: string, query: Query): Observable<WindowAction> {
    let failures = 0;
    let again = false;
    return defer(() => {
      again = false;
      return fetchOnce(key, query);
    }).pipe(
      catchError((error: unknown) => {
        const failure = toFailure(error);
        again = isTransient(failure);
        return of(windowFailed({ key, failure }));
      }),
      repeat({ delay: () => (again ? timer(Math.max(REFETCH_GAP_MS, delayAfter((failures += 1)))) : EMPTY) }),
    );
  }

  const keepFresh = (key: string, query: Query): Observable<WindowAction> =>
    windows.pipe(
      map((all) => all[key]?.revision),
      distinctUntilChanged(),
      oneAtATime(() => fetchUntilAnswered(key, query), refetchGapOf(query)),
      takeUntil(windows.pipe(filter((all) => !all[key]?.watchers))),
    );

  return defer(() => {
    const kept = new Set<string>();
    return windows.pipe(
      mergeMap((all) => Object.entries(all)),
      filter(([key, { watchers }]) => watchers > 0 && !kept.has(key)),
      mergeMap(([key, { query }]) => {
        kept.add(key);
        return keepFresh(key, query).pipe(finalize(() => kept.delete(key)));
      }),
    );
  });
}
