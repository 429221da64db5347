import type { UnknownAction } from '@reduxjs/toolkit';
import {
  auditTime,
  buffer,
  catchError,
  concatMap,
  connect,
  EMPTY,
  filter,
  map,
  merge,
  type Observable,
  of,
  switchMap,
} from 'rxjs';
import { chunksOf } from '@/domain/chunks';
import type { Id } from '@/domain/ids';
import { LIMITS } from '@/protocol/constants';
import { eventsPulled, frameArrived, peopleLoaded, snapshotTaken } from '@/store/actions';
import { followLog, type LogSources } from './followLog';
import type { Transport } from './transport';
import { loadWindows } from './loadWindows';
import { perFrame, retryTransient } from './pacing';
import { type StateSource, watch } from './watch';

export interface MirrorSources extends Omit<LogSources, 'start'> {
  store: StateSource;
  /** Ids that a screen shows and has no name for. */
  wantedNames: Observable<Id>;
  frame(): Observable<unknown>;
}

/** Long enough for one paint's rows to ask together. */
const GATHER_NAMES_MS = 10;

function lookUpNames(transport: Transport, wanted: Observable<Id>): Observable<UnknownAction> {
  return wanted.pipe(
    buffer(wanted.pipe(auditTime(GATHER_NAMES_MS))),
    concatMap((ids) => chunksOf([...new Set(ids)], LIMITS.peoplePerRequest)),
    concatMap((ids) =>
      transport.people(ids).pipe(
        retryTransient(Infinity),
        // Refused: the next pull is refused too, and that ends the session.
        catchError(() => EMPTY),
      ),
    ),
    map(peopleLoaded),
  );
}

/** Makes one page of those that follow each other, since a page of ten events costs the store little more than one. */
function joinPages(actions: readonly UnknownAction[]): UnknownAction[] {
  const joined: UnknownAction[] = [];
  for (const action of actions) {
    const last = joined.at(-1);
    if (eventsPulled.match(last) && eventsPulled.match(action)) {
      const [earlier, later] = [last.payload, action.payload];
      joined[joined.length - 1] = eventsPulled({
        ...later,
        after: earlier.after,
        events: [...earlier.events, ...later.events],
        people: [...earlier.people, ...later.people],
        agency: later.agency ?? earlier.agency,
      });
    } else joined.push(action);
  }
  return joined;
}

/** All that keeps the store equal to the server, as at most one action a frame. */
export function mirror({ store, wantedNames, frame, ...sources }: MirrorSources): Observable<UnknownAction> {
  const { transport } = sources;
  const start = store.getState().log.cursor;
  const windows = watch(store, (state) => state.windows);
  const knowsName = (person: Id): boolean => person in store.getState().people;

  return followLog({ ...sources, start }).pipe(
    connect((log) => {
      // A reply from before a snapshot cannot be repaired with events, so each snapshot starts the loading afresh.
      const freshStarts = merge(start ? of(start) : EMPTY, log.pipe(filter(snapshotTaken.match)));
      const loading = freshStarts.pipe(switchMap(() => loadWindows({ transport, windows, log, knowsName })));
      return merge(log, loading, lookUpNames(transport, wantedNames));
    }),
    perFrame<UnknownAction>(frame),
    map((actions) => frameArrived(joinPages(actions))),
  );
}
