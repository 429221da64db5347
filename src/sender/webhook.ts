import { lookup } from 'node:dns';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { Webhook } from 'standardwebhooks';
import { SECOND_MS } from '@/domain/time';
import { refusalOf, targetOf, WEBHOOK_HOSTS } from '@/domain/webhooks/guard';
import { isSuccess } from '@/domain/webhooks/webhook';
import type { CallReport, OutgoingCall } from '@/protocol/sender';

const LIMIT_S = 15;

async function post({ url, secret, callId, body }: OutgoingCall, signal: AbortSignal): Promise<number> {
  // Judged as Node reads it, which is what it will call.
  const { href, origin } = new URL(url);
  const target = targetOf(origin);
  if (!target) throw new Error('This is not a web address.');
  const refusalFor = (addresses: string[]): string =>
    refusalOf(target, addresses, process.env[WEBHOOK_HOSTS] ?? '');
  if (refusalFor([])) throw new Error(refusalFor([]));

  // The connection uses the very addresses that were checked, so a name cannot change in between.
  const checkedLookup: LookupFunction = (host, options, done) =>
    lookup(host, { ...options, all: true }, (error, found = []) => {
      const refusal = refusalFor(found.map(({ address }) => address));
      done(error ?? (refusal ? new Error(refusal) : null), found);
    });
  const now = new Date();
  const options = {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Matchdeck',
      'webhook-id': callId,
      'webhook-timestamp': Math.floor(now.getTime() / SECOND_MS),
      'webhook-signature': new Webhook(secret).sign(callId, now, body),
    },
    agent: false,
    autoSelectFamily: true,
    lookup: checkedLookup,
    signal,
  };
  const request = (target.secure ? https : http).request(href, options);
  const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
  // Only the status counts. The body is not read, and a redirect is not followed.
  request.on('error', () => undefined).destroy();
  return response.statusCode ?? 0;
}

export async function callWebhook(call: OutgoingCall, stop: AbortSignal): Promise<CallReport> {
  const { id, seq, asked, callId } = call;
  const signal = AbortSignal.timeout(LIMIT_S * SECOND_MS);
  try {
    const status = await post(call, AbortSignal.any([signal, stop]));
    const redirect = status >= 300 && status < 400 ? ' Redirects are not followed.' : '';
    return {
      id,
      seq,
      asked,
      callId,
      status,
      cause: isSuccess(status) ? '' : `It answered ${status}.${redirect}`,
    };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = signal.aborted ? `It did not answer within ${LIMIT_S} seconds.` : message || String(code);
    return { id, seq, asked, callId, status: 0, cause };
  }
}
