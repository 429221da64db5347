// The `fetch` under every request of the SDK: the retry rule, and what a bad network does to a reply.
import {
  concatMap,
  ignoreElements,
  interval,
  lastValueFrom,
  merge,
  Subject,
  takeUntil,
  timeout,
  NEVER,
  type Observable,
} from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { HTTP, REALTIME } from '@/protocol/constants';

export type Fetch = (url: RequestInfo | URL, init?: RequestInit) => Promise<Response>;

/** Whether a successful reply of this content type is what was asked for. */
export type Expected = (contentType: string) => boolean;

export const isJson: Expected = (contentType) => contentType.includes('json');

/** A proxy gives these in the server's name, and they mean the same from both. */
const isProxyStatus = (status: number): boolean => status >= 500 || [408, 413, 425, 429].includes(status);

/** A captive portal's page must pass neither for a saved write nor for a refused sign-in. */
function isFromServer({ ok, status, headers }: Response, isExpected: Expected): boolean {
  const contentType = headers.get('Content-Type') ?? '';
  return status === 204 || isProxyStatus(status) || (ok ? isExpected : isJson)(contentType);
}

/** The SDK would take a reply that was cut off for an empty one. */
const whenWhole = (response: Response): Promise<Response> =>
  response
    .clone()
    .arrayBuffer()
    .then(() => response);

/** Some work takes minutes, so a long wait is ended only once the health check goes unanswered too. */
const failWhenSilent = (healthUrl: string): Observable<never> =>
  interval(REALTIME.silenceMs).pipe(
    concatMap(() =>
      fromFetch(healthUrl, { cache: 'no-store', selector: whenWhole }).pipe(timeout(REALTIME.probeTimeoutMs)),
    ),
    ignoreElements(),
  );

export function fetchFromServer(healthUrl: string, isExpected: Expected): Fetch {
  function attempt(url: string, init: RequestInit): Promise<Response> {
    const headers = new Subject<void>();
    const selector = (response: Response): Promise<Response> => {
      headers.next();
      return whenWhole(response);
    };
    const givesUp = merge(
      // An upload can fill a slow line, and so hold up the health check.
      init.body instanceof FormData ? NEVER : failWhenSilent(healthUrl),
      // One connection can die while new ones work. A read is safe to give up, and is asked again.
      init.method === 'GET'
        ? headers.pipe(timeout({ first: REALTIME.readTimeoutMs }), ignoreElements())
        : NEVER,
    );
    return lastValueFrom(fromFetch(url, { ...init, selector }).pipe(takeUntil(givesUp))).catch(
      (error: unknown) => Promise.reject(init.signal?.reason ?? error),
    );
  }

  return async (address, init = {}) => {
    const url = String(address);
    let response = await attempt(url, init);
    // Sending a write again is safe: the server applies each write id once.
    if (
      !HTTP.idempotentMethods.includes(init.method ?? 'GET') &&
      HTTP.retryStatuses.includes(response.status)
    )
      response = await attempt(url, init);
    if (!isFromServer(response, isExpected)) throw new TypeError('Something other than the server answered.');
    return response;
  };
}
