import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { SECOND_MS } from '@/domain/time';
import type { Endpoint } from '@/protocol/endpoint';
import { SENDER_KEY } from '@/protocol/sender';

const LIMIT_MS = 60 * SECOND_MS;

/** Where the server listens on this machine. With a `domain` it speaks HTTPS, under that name. */
export interface ServerAddress {
  url: string;
  domain?: string;
  key: string;
}

export interface ServerLine {
  call<Request, Reply>(endpoint: Endpoint<Request, Reply>, request: NoInfer<Request>): Promise<Reply>;
  download(path: string): Promise<Buffer>;
}

export function lineTo({ url, domain, key }: ServerAddress, signal: AbortSignal): ServerLine {
  async function exchange(path: string, body?: string): Promise<Buffer> {
    const request = (domain ? https : http).request(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { [SENDER_KEY.header]: key },
      servername: domain,
      timeout: LIMIT_MS,
      signal,
    });
    request.on('timeout', () => request.destroy(new Error('The server did not answer.')));
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
    const reply = await buffer(response);
    if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}: ${reply}`);
    return reply;
  }
  return {
    call: async ({ path }, request) =>
      JSON.parse(String(await exchange(path, JSON.stringify(request)))) as never,
    download: (path) => exchange(path),
  };
}
