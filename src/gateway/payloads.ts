import { MESSAGES } from '@/protocol/messages';
import { payloadPath, type Payloads } from '@/protocol/payloads';
import { failureWith } from './client';

/** Not through the SDK: a payload is one of the app's own files, wherever the API is, and needs no token. */
export const fetchPayload = <Name extends keyof Payloads>(name: Name): Promise<Payloads[Name]> =>
  fetch(payloadPath(name))
    .then((reply) =>
      reply.ok ? (reply.json() as Promise<Payloads[Name]>) : Promise.reject(new Error(reply.statusText)),
    )
    .catch(() => Promise.reject(failureWith(MESSAGES.requestFailed)));
