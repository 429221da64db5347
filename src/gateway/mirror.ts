import type { UnknownAction } from '@reduxjs/toolkit';
import {
  auditTime,
  buffer,
  catchError,
  concatMap,
  connect,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  Observable,
  of,
  switchMap,
} from 'rxjs';
import type { Id } from '@/domain/ids';
import { LIMITS } from '@/protocol/constants';
import { frameArrived, peopleLoaded, snapshotTaken } from '@/store/actions';
import type { RootState } from '@/store/reducer';
import { followLog, type LogSources } from './followLog';
import type { Link } from './link';
import { loadWindows } from './loadWindows';
import { perFrame, retryTransient } from './pacing';

export interface StateSource {
  getState(): RootState;
  subscribe(listener: () => void): () => void;
}

export interface MirrorSources extends Omit<LogSources, 'start'> {
  store: StateSource;
  /** Ids that a screen shows and has no name for. */
  wantedNames: Observable<Id>;
  frame(): Observable<unknown>;
}

/** The current value of a part of the state, and each later one. */
export const watch = <Value>(store: StateSource, select: (state: RootState) => Value): Observable<Value> =>
  new Observable<Value>((subscriber) => {
    const unsubscribe = store.subscribe(() => subscriber.next(select(store.getState())));
    subscriber.next(select(store.getState()));
    return unsubscribe;
  }).pipe(distinctUntilChanged());

/** Long enough for one paint's rows to ask together. */
const GATHER_NAMES_MS = 10;

function lookUpNames(link: Link, wanted: Observable<Id>): Observable<UnknownAction> {
  const requestsFor = (ids: readonly Id[]): Id[][] =>
    ids.length > 0
      ? [ids.slice(0, LIMITS.peoplePerRequest), ...requestsFor(ids.slice(LIMITS.peoplePerRequest))]
      : [];
  return wanted.pipe(
    buffer(wanted.pipe(auditTime(GATHER_NAMES_MS))),
    concatMap((ids) => requestsFor([...new Set(ids)])),
    concatMap((ids) =>
      link.people(ids).pipe(
        retryTransient(Infinity),
        // Refused: the next pull is refused too, and that ends the session.
        catchError(() => EMPTY),
      ),
    ),
    map(peopleLoaded),
  );
}

/** All that keeps the store equal to the server, as at most one action a frame. */
export function mirror({ store, wantedNames, frame, ...sources }: MirrorSources): Observable<UnknownAction> {
  const { link } = sources;
  const start = store.getState().log.cursor;
  const windows = watch(store, (state) => state.windows);
  const knowsName = (person: Id): boolean => person in store.getState().people;

  return followLog({ ...sources, start }).pipe(
    connect((log) => {
      // A reply from before a snapshot cannot be repaired with events, so each snapshot starts the loading afresh.
      const freshStarts = merge(start ? of(start) : EMPTY, log.pipe(filter(snapshotTaken.match)));
      const loading = freshStarts.pipe(switchMap(() => loadWindows({ link, windows, log, knowsName })));
      return merge(log, loading, lookUpNames(link, wantedNames));
    }),
    perFrame<UnknownAction>(frame),
    map(frameArrived),
  );
}
