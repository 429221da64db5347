import PocketBase, { type BaseAuthStore, ClientResponseError, type SendOptions } from 'pocketbase';
import { type Failure, isFailure, wordsFor } from '@/domain/failure';
import { HTTP } from '@/protocol/constants';
import { MESSAGES, OFFLINE_MESSAGES } from '@/protocol/messages';
import { type Expected, type Fetch, fetchFromServer, isJson } from './fetchFromServer';

export const fetchFor = (client: PocketBase, isExpected: Expected): Fetch =>
  fetchFromServer(client.buildURL('/api/health'), isExpected);

export function createClient(baseUrl: string, authStore: BaseAuthStore): PocketBase {
  const client = new PocketBase(baseUrl, authStore, HTTP.language);
  // The SDK would cancel an earlier request to the same path, even a create.
  client.autoCancellation(false);
  client.beforeSend = (url: string, options: SendOptions) => ({
    url,
    // The pb_auth cookie is not a credential, so there is no reason to send it.
    options: { fetch: fetchFor(client, isJson), ...options, credentials: 'omit' },
  });
  return client;
}

/** Whatever went wrong, as plain data that the store can hold and a screen can show. */
export function toFailure(error: unknown): Failure {
  if (error instanceof ClientResponseError) {
    const { url, status, isAbort } = error;
    const response = error.response as Failure['response'];
    const isOffline = status === 0 && globalThis.navigator?.onLine === false;
    const unexplained = isOffline ? OFFLINE_MESSAGES.needsServer : MESSAGES.requestFailed;
    const message = isAbort ? MESSAGES.requestAborted : wordsFor({ status, response }) || unexplained;
    return { url, status, response, isAbort, message };
  }
  return isFailure(error) ? error : failureWith(MESSAGES.requestFailed);
}

export const failureWith = (message: string): Failure => ({
  url: '',
  status: 0,
  response: {},
  isAbort: false,
  message,
});

/** The same request may well succeed later: no answer came, or the server was busy or broken. */
export const isTransient = ({ status }: Failure): boolean =>
  status === 0 || status === 408 || status === 425 || status === 429 || status >= 500;

export const orFailure = <Result>(request: Promise<Result>): Promise<Result> =>
  request.catch((error: unknown) => Promise.reject(toFailure(error)));
