import { type UnknownAction } from '@reduxjs/toolkit';
import { asyncScheduler, ignoreElements, interval, merge, type Observable, tap, throttleTime } from 'rxjs';
import { type Failure, isOutage } from '@/domain/failure';
import { REALTIME } from '@/protocol/constants';
import { api } from '@/store/api';
import type { AppStore } from '@/store/store';
import { watch } from './watch';

const SHORTEST_GAP_MS = 2000;

type Endpoints = Record<string, { initiate(request: unknown, options: object): UnknownAction } | undefined>;

function repeatUnanswered(store: AppStore): void {
  const { queries, subscriptions } = store.getState().api;
  for (const [key, query] of Object.entries(queries)) {
    const isOnScreen = Object.keys(subscriptions[key] ?? {}).length > 0;
    if (!isOnScreen || query?.status !== 'rejected' || !isOutage(query.error as Failure)) continue;
    const endpoint = (api.endpoints as Endpoints)[query.endpointName];
    if (endpoint)
      store.dispatch(endpoint.initiate(query.originalArgs, { subscribe: false, forceRefetch: true }));
  }
}

/**
 * Repeats the one-off reads that an outage left failed on screen, at any word from the server. A guest's page
 * follows no log and hears none, so it goes by the clock.
 */
export const askAgain = (store: AppStore): Observable<never> =>
  merge(
    watch(store, (state) => state.connection.heardAt),
    interval(REALTIME.silenceMs),
  ).pipe(
    throttleTime(SHORTEST_GAP_MS, asyncScheduler, { trailing: true }),
    tap(() => repeatUnanswered(store)),
    ignoreElements(),
  );
