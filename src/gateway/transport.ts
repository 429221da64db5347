import type PocketBase from 'pocketbase';
import type { ListResult } from 'pocketbase';
import { Observable, tap } from 'rxjs';
import { WATCHERS } from '@/domain/account';
import type { AnyRow } from '@/domain/collections';
import type { Cursor } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import type { Query } from '@/domain/query';
import { POCKETBASE_PATHS } from '@/protocol/constants';
import { call } from '@/protocol/endpoint';
import { LISTS_API, needsListRoute, toListParameters } from '@/protocol/lists';
import { type EventsPage, LOG_API, LOG_PAGES, pagesTopic, type Snapshot } from '@/protocol/log';
import { MESSAGES } from '@/protocol/messages';
import { failureWith, toFailure } from './client';

/** The stream first names the client; every later message is a ring. */
export type StreamMessage = { clientId: string } | { page?: EventsPage };

/** The reads that keep the store live. Unsubscribing cancels; errors are `Failure`s. */
export interface Transport {
  stream(): Observable<StreamMessage>;
  subscribe(clientId: string): Observable<unknown>;
  snapshot(): Observable<Snapshot>;
  events(after: Cursor): Observable<EventsPage>;
  list(query: Query): Observable<{ rows: AnyRow[]; total?: number }>;
  people(ids: readonly Id[]): Observable<Person[]>;
}

function request<Reply>(send: (signal: AbortSignal) => Promise<Reply>): Observable<Reply> {
  return new Observable((subscriber) => {
    const abort = new AbortController();
    send(abort.signal).then(
      (reply) => {
        subscriber.next(reply);
        subscriber.complete();
      },
      (error: unknown) => subscriber.error(toFailure(error)),
    );
    return () => abort.abort();
  });
}

/** The SDK takes a reply that was cut off, or a captive portal's page, for an empty object. */
function whole<Reply extends object>(reply: Reply, proof: keyof Reply): Reply {
  if (reply[proof] === undefined) throw failureWith(MESSAGES.requestFailed);
  return reply;
}

const pageIn = (message: string): EventsPage | undefined =>
  (JSON.parse(message) as { record: { page: EventsPage | null } }).record.page ?? undefined;

/** Our own EventSource: the SDK's never retries a first connect and does not notice a dead link. */
function openStream(url: string, topics: readonly string[]): Observable<StreamMessage> {
  return new Observable((subscriber) => {
    const source = new EventSource(url);
    source.addEventListener('PB_CONNECT', ({ lastEventId }) => subscriber.next({ clientId: lastEventId }));
    for (const topic of topics) source.addEventListener(topic, () => subscriber.next({}));
    // The server picks the topic, since it knows the role better than this device.
    for (const topic of topics.includes(LOG_PAGES) ? WATCHERS.map(pagesTopic) : [])
      source.addEventListener(topic, ({ data }) => subscriber.next({ page: pageIn(data as string) }));
    source.onerror = () => subscriber.error(failureWith(MESSAGES.realtimeFailed));
    return () => source.close();
  });
}

export function createTransport(client: PocketBase, topics: readonly string[]): Transport {
  let stream: string | undefined;

  function fetchPage(
    query: Query,
    signal: AbortSignal,
  ): Promise<Pick<ListResult<AnyRow>, 'page' | 'items' | 'totalItems'>> {
    if (needsListRoute(query)) return call(client, LISTS_API.page, query, signal);
    const { page, perPage, ...options } = toListParameters(query);
    return client.collection<AnyRow>(query.collection).getList(page, perPage, { ...options, signal });
  }
  return {
    stream: () =>
      openStream(client.buildURL(POCKETBASE_PATHS.realtime), topics).pipe(
        tap((message) => 'clientId' in message && (stream = message.clientId)),
      ),
    subscribe: (clientId) =>
      request((signal) =>
        client.send(POCKETBASE_PATHS.realtime, {
          method: 'POST',
          body: { clientId, subscriptions: topics },
          signal,
        }),
      ),
    snapshot: () =>
      request(async (signal) => whole(await call(client, LOG_API.snapshot, undefined, signal), 'head')),
    events: ({ seq, tag }) =>
      request(async (signal) =>
        whole(await call(client, LOG_API.events, { after: seq, tag, stream }, signal), 'head'),
      ),
    list: (query) =>
      request(async (signal) => {
        const { items, totalItems } = whole(await fetchPage(query, signal), 'page');
        return { rows: items, total: query.counted ? totalItems : undefined };
      }),
    people: (ids) =>
      request(async (signal) => whole(await call(client, LOG_API.people, { ids }, signal), 'people').people),
  };
}
