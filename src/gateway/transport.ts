import type PocketBase from 'pocketbase';
import type { ListResult } from 'pocketbase';
import { Observable } from 'rxjs';
import type { AnyRow } from '@/domain/collections';
import type { Cursor } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import type { Query } from '@/domain/query';
import { API, type EventsPage, type Snapshot } from '@/protocol/log';
import { LIST_API, needsListRoute, toListParameters } from '@/protocol/lists';
import { MESSAGES } from '@/protocol/messages';
import { failureWith, toFailure } from './client';

/** The stream first names the client; every later message is a ring. */
export type StreamMessage = { clientId: string } | 'ring';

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

/** Our own EventSource: the SDK's never retries a first connect and does not notice a dead link. */
function openStream(url: string, topics: readonly string[]): Observable<StreamMessage> {
  return new Observable((subscriber) => {
    const source = new EventSource(url);
    source.addEventListener('PB_CONNECT', ({ lastEventId }) => subscriber.next({ clientId: lastEventId }));
    for (const topic of topics) source.addEventListener(topic, () => subscriber.next('ring'));
    source.onerror = () => subscriber.error(failureWith(MESSAGES.realtimeFailed));
    return () => source.close();
  });
}

export function createTransport(client: PocketBase, topics: readonly string[]): Transport {
  const post = <Reply>(path: string, body: object, signal: AbortSignal): Promise<Reply> =>
    client.send<Reply>(path, { method: 'POST', body, signal });
  function fetchPage(query: Query, signal: AbortSignal): Promise<ListResult<AnyRow>> {
    if (needsListRoute(query)) return post(LIST_API, query, signal);
    const { page, perPage, ...options } = toListParameters(query);
    return client.collection<AnyRow>(query.collection).getList(page, perPage, { ...options, signal });
  }
  return {
    stream: () => openStream(client.buildURL(API.realtime), topics),
    subscribe: (clientId) =>
      request((signal) => post(API.realtime, { clientId, subscriptions: topics }, signal)),
    snapshot: () =>
      request(async (signal) => whole(await client.send<Snapshot>(API.snapshot, { signal }), 'head')),
    events: ({ seq, tag }) =>
      request(async (signal) =>
        whole(await client.send<EventsPage>(API.events, { query: { after: seq, tag }, signal }), 'head'),
      ),
    list: (query) =>
      request(async (signal) => {
        const { items, totalItems } = whole(await fetchPage(query, signal), 'page');
        return { rows: items, total: query.counted ? totalItems : undefined };
      }),
    people: (ids) =>
      request(
        async (signal) =>
          whole(await post<{ people: Person[] }>(API.people, { ids }, signal), 'people').people,
      ),
  };
}
