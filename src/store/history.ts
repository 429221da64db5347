import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { useStore } from 'react-redux';
import { distinctUntilChanged, filter, map, Observable, startWith } from 'rxjs';
import type { LogEvent } from '@/domain/event';
import type { EventFilter } from '@/domain/eventFilter';
import type { Failure } from '@/domain/failure';
import { FEED_API } from '@/protocol/feed';
import { peopleLoaded } from './actions';
import { FeedReader, type HistorySource, type Reading, type ReadingOptions } from './feedReader';
import { useAppDispatch, useAppSelector } from './hooks';
import type { Gateway } from './ports';
import { selectAccount, selectFeed, selectTotals } from './selectors';
import type { RootState } from './state';
import type { Thunk } from './store';

export const historyThrough = (gateway: Gateway, signal?: AbortSignal): HistorySource => ({
  page: (request) => gateway.call(FEED_API.page, request, signal),
  count: (request) => gateway.call(FEED_API.count, request, signal),
});

/** The history routes, with the names that a page brings put into the store. */
const historySource: Thunk<HistorySource> = (dispatch, getState, { gateway }) => {
  const history = historyThrough(gateway);
  return {
    ...history,
    async page(request) {
      const account = selectAccount(getState())?.id;
      const page = await history.page(request);
      // Signing out clears the store, and a late reply must not fill it again.
      if (selectAccount(getState())?.id === account) dispatch(peopleLoaded(page.people));
      return page;
    },
  };
};

/**
 * A reader that is shown the store's latest events for as long as the component is mounted. While `paused`,
 * other options are read up to the same event.
 */
export function useFeedReader(options: ReadingOptions, paused = false): [Reading, FeedReader] {
  const dispatch = useAppDispatch();
  const store = useStore<RootState>();
  const freshStarts = useAppSelector((state) => state.freshStarts);
  const key = JSON.stringify({ ...options, freshStarts });
  const reader = useMemo(
    () => new FeedReader(dispatch(historySource), JSON.parse(key) as ReadingOptions),
    [dispatch, key],
  );
  const previous = useRef(reader);
  useEffect(() => {
    const { end } = previous.current.current();
    if (paused && end && previous.current !== reader) reader.holdAt(end);
    previous.current = reader;
  }, [reader, paused]);
  useEffect(() => {
    const states = new Observable<void>((subscriber) => store.subscribe(() => subscriber.next()));
    const subscription = states
      .pipe(
        startWith(undefined),
        map(() => store.getState()),
        filter((state) => selectTotals(state) !== null),
        // Any word from the server is also the cue to repeat a request that failed.
        distinctUntilChanged(
          (a, b) => selectFeed(a) === selectFeed(b) && a.connection.heardAt === b.connection.heardAt,
        ),
      )
      .subscribe((state) => reader.see(selectFeed(state)));
    return () => subscription.unsubscribe();
  }, [store, reader]);
  return [useSyncExternalStore(reader.subscribe, reader.current), reader];
}

export interface History {
  /** Newest first, and live. */
  events: readonly LogEvent[];
  loadMore: () => void;
  hasMore: boolean;
  loading: boolean;
  failure?: Failure;
}

/** The events about a person or a record, from the whole log. After a failure, `loadMore` tries again. */
export function useHistory(wanted: EventFilter): History {
  const [{ events, end, hasOlder, loading, failure }, reader] = useFeedReader({
    filter: wanted,
    fold: false,
    capacity: Number.MAX_SAFE_INTEGER,
  });
  useEffect(() => reader.loadOlder(), [reader]);
  return { events, loadMore: reader.loadOlder, hasMore: hasOlder, loading: loading || !end, failure };
}
