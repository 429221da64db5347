import { useEffect, useRef } from 'react';
import { useStore } from 'react-redux';
import { type Failure, isOutage } from '@/domain/failure';
import type { Endpoint } from '@/protocol/endpoint';
import { useReply } from './endpoints';
import { useToday } from './hooks';
import type { RootState } from './state';

const REST_MS = { least: 1000, most: 20_000 };

/** The rest between two requests is this many times what the last one took, so a costly reply is asked for seldom. */
const REST_FACTOR = 5;

interface LiveReply<Reply> {
  /** The reply to this request. */
  current: Reply | undefined;
  /** The same, or while that is on its way, the reply to the request before. */
  latest: Reply | undefined;
  /** Of the last attempt. There may be an older reply all the same. */
  failure: Failure | undefined;
  /** By this device's clock. */
  answeredAt: number;
}

const placeInLog = ({ log }: RootState): string => JSON.stringify(log.cursor);

/** For a reply that any event can change. It is asked for again when the log has grown, and after an outage. */
export function useLiveReply<Request, Reply>(
  endpoint: Endpoint<Request, Reply>,
  request: NoInfer<Request>,
): LiveReply<Reply> {
  // The store is read on a timer, since a selector would repaint the page for every event.
  const store = useStore<RootState>();
  const reply = useReply(endpoint, request, { asOf: useToday() });
  const { currentData, isFetching, refetch, startedTimeStamp = 0, fulfilledTimeStamp = 0 } = reply;
  const failure = reply.error as Failure | undefined;
  const askedAt = useRef('');
  const key = JSON.stringify(request);
  useEffect(() => {
    askedAt.current = placeInLog(store.getState());
  }, [store, key]);

  const isCutOff = failure !== undefined && isOutage(failure);
  const tookMs = fulfilledTimeStamp - startedTimeStamp;
  useEffect(() => {
    if (isFetching) return undefined;
    const restMs = Math.min(Math.max(REST_MS.least, REST_FACTOR * tookMs), REST_MS.most);
    const timer = setInterval(() => {
      const state = store.getState();
      const isStale = isCutOff
        ? state.connection.state === 'connected'
        : placeInLog(state) !== askedAt.current;
      if (!isStale || document.hidden) return;
      askedAt.current = placeInLog(state);
      void refetch();
    }, restMs);
    return () => clearInterval(timer);
  }, [store, isFetching, isCutOff, tookMs, refetch]);
  return {
    current: currentData,
    latest: failure ? currentData : reply.data,
    failure,
    answeredAt: fulfilledTimeStamp,
  };
}
