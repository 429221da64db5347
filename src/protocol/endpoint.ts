// A route is declared once, as an `Endpoint`. The server, the outbox and the screens take their types from it.
import type { Role } from '@/domain/account';
import type { Values } from '@/domain/values';
import type { Intent } from '@/domain/write';

export const API_ROOT = '/api/matchdeck';

export const BODY_BYTES = { guests: 16 * 1024, usual: 1024 * 1024, bulk: 16 * 1024 * 1024 } as const;

/** Without a valid token the answer is 401, and for any other role 403. */
export type Callers = readonly Role[] | 'anyone';

export interface Endpoint<Request = unknown, Reply = unknown> {
  method: 'GET' | 'POST';
  /** `{name}` in it stands for that field of the request. */
  path: string;
  roles: Callers;
  /** A larger body is refused unread. */
  bodyBytes: number;
  /** Never set: it only carries the two types. */
  types?: { request: Request; reply: Reply };
}

/** The request travels in the URL, so it must hold nothing personal. */
export const get = <Request, Reply>(path: string, roles: Callers): Endpoint<Request, Reply> => ({
  method: 'GET',
  path: `${API_ROOT}/${path}`,
  roles,
  bodyBytes: BODY_BYTES.guests,
});

export const post = <Request, Reply>(
  path: string,
  roles: Callers,
  bodyBytes: number = roles === 'anyone' ? BODY_BYTES.guests : BODY_BYTES.usual,
): Endpoint<Request, Reply> => ({ method: 'POST', path: `${API_ROOT}/${path}`, roles, bodyBytes });

export const pathOf = <Request>({ path }: Endpoint<Request>, request: NoInfer<Request>): string =>
  path.replace(/{(\w+)}/g, (_, field: string) => encodeURIComponent(String((request as Values)[field])));

export interface HttpRequest {
  path: string;
  method?: 'GET' | 'POST';
  query?: Values;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function requestTo<Request>(endpoint: Endpoint<Request>, request: NoInfer<Request>): HttpRequest {
  const path = pathOf(endpoint, request);
  const values = { ...request } as Values;
  if (endpoint.method === 'POST') return { path, method: 'POST', body: values };
  const listed = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.join() : value,
  ]);
  return { path, method: 'GET', query: Object.fromEntries(listed) as Values };
}

/** The part of a PocketBase SDK client that reaches our routes. */
export interface Client {
  send<Reply>(path: string, options: object): Promise<Reply>;
}

export function call<Request, Reply>(
  client: Client,
  endpoint: Endpoint<Request, Reply>,
  request: NoInfer<Request>,
  signal?: AbortSignal,
): Promise<Reply> {
  const { path, ...options } = requestTo(endpoint, request);
  return client.send<Reply>(path, { ...options, signal });
}

/** A call that goes through the outbox. Its route must be an `action`, which the server applies once. */
export const actionOf = <Request extends object>(
  endpoint: Endpoint<Request>,
  request: NoInfer<Request>,
): Intent => ({ kind: 'action', path: pathOf(endpoint, request), values: { ...request } as Values });

/** The request of a write that calls this endpoint; undefined for any other write. */
export const requestIn = <Request>(write: Intent, { path }: Endpoint<Request>): Request | undefined =>
  write.kind === 'action' && write.path === path ? (write.values as Request) : undefined;
