import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parse } from 'cookie';
import { BaseAuthStore } from 'pocketbase';
import { firstValueFrom } from 'rxjs';
import { isOutage } from '@/domain/failure';
import { authCookie } from '@/gateway/authCookie';
import { createClient, orFailure } from '@/gateway/client';
import { download, fileFetcher } from '@/gateway/files';
import { createTransport } from '@/gateway/transport';
import { refusal } from '../../support/records';

// A stand-in for a proxy in front of the server, since PocketBase itself gives few of these statuses.
let seen: IncomingMessage[];
const proxy = createServer((request, reply) => {
  seen.push(request);
  if (request.url!.includes('/swipes/'))
    return void reply.setHeader('Content-Type', 'application/json').end('{}');
  if (request.url!.startsWith('/cut'))
    return void reply
      .setHeader('Content-Type', 'application/json')
      .write('{"items":[', () => reply.destroy());
  if (request.url!.includes('/files/token'))
    return void reply.setHeader('Content-Type', 'application/json').end('{"token":"t"}');
  if (request.url!.includes('.png')) return void reply.setHeader('Content-Type', 'image/png').end('pixels');
  reply.setHeader('Content-Type', 'text/html');
  reply.writeHead(Number(/^\/(\d{3})/.exec(request.url!)?.[1] ?? 200)).end('<html>');
});
let client: ReturnType<typeof createClient>;

beforeAll(async () => {
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  client = createClient(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, new BaseAuthStore());
});
beforeEach(() => (seen = []));
afterAll(() => void proxy.close().closeAllConnections());

async function attempts(method: string, status: number) {
  seen = [];
  await refusal(client.send(`/${status}`, { method }));
  return seen.length;
}

test.each([408, 409, 425, 429, 500, 502, 503, 504])(
  'on %i only POST and PATCH are retried, once',
  async (status) => {
    const counts = [];
    for (const method of ['GET', 'PUT', 'DELETE', 'POST', 'PATCH'])
      counts.push(await attempts(method, status));
    expect(counts).toEqual([1, 1, 1, 2, 2]);
  },
);

test.each([400, 401, 403, 404, 501])('on %i nothing is retried', async (status) => {
  expect(await attempts('POST', status)).toBe(1);
});

test('a list sends the token, the language and the default page size', async () => {
  client.authStore.save('the-token');
  await refusal(firstValueFrom(createTransport(client, []).list({ collection: 'swipes' })));
  expect(seen[0].headers).toMatchObject({ authorization: 'the-token', 'accept-language': 'en-US' });
  expect(seen[0].url).toMatch(/records\?page=1&perPage=30&.*skipTotal=true/);
});

test('a reply that is not the server’s is a failure, not an empty snapshot', async () => {
  expect(await refusal(firstValueFrom(createTransport(client, []).snapshot()))).toMatchObject({ status: 0 });
});

test.each(['/200', '/401', '/403', '/404', '/500', '/502', '/511', '/cut'])(
  'a page or half a reply from %s is an outage, for files too',
  async (path) => {
    expect(isOutage(await refusal(orFailure(client.send(path, {}))))).toBe(true);
    expect(isOutage(await refusal(download(client, path, {})))).toBe(true);
  },
);

test('files are fetched with the same headers and retry rule', async () => {
  client.authStore.save('the-token');
  const file = await fileFetcher(client)({
    collection: 'profiles',
    record: 'r',
    name: 'a.png',
    thumb: '96x96',
  });
  expect([await file.text(), file.type]).toEqual(['pixels', 'image/png']);
  expect(await refusal(download(client, '/503', {}))).toMatchObject({
    status: 503,
    url: client.buildURL('/503'),
  });
  expect(seen.slice(1).map(({ url }) => url)).toEqual([
    '/api/files/profiles/r/a.png?thumb=96x96&token=t',
    '/503',
    '/503',
  ]);
  for (const { headers } of seen)
    expect(headers).toMatchObject({ authorization: 'the-token', 'accept-language': 'en-US' });
});

test('failures carry url, status, response, the abort flag and the set messages', async () => {
  expect(await refusal(orFailure(client.send('/502', {})))).toEqual({
    ...{ url: client.buildURL('/502'), status: 502, response: {}, isAbort: false },
    message: 'Something went wrong while processing your request.',
  });
  const aborted = await refusal(orFailure(client.send('/200', { signal: AbortSignal.abort() })));
  expect(aborted).toMatchObject({ isAbort: true, message: 'The request was autocancelled.' });
  const swipes = client.collection('swipes');
  expect(await refusal(orFailure(swipes.getOne('')))).toMatchObject({
    status: 404,
    message: 'Missing required record id.',
  });
  expect(await refusal(orFailure(swipes.getFirstListItem('')))).toMatchObject({
    ...{ status: 404, message: "The requested resource wasn't found." },
  });
});

test('the cookie keeps the whole account up to 4096 bytes, and five fields beyond', () => {
  const few = { id: 'u1', email: 'a@example.com', collectionId: 'c1', username: 'anna', verified: true };
  const modelIn = (name: string) =>
    JSON.parse(parse(authCookie('token', { ...few, collectionName: 'users', name }, true)).pb_auth!).model;
  expect(modelIn('Anna')).toMatchObject({ name: 'Anna' });
  expect(modelIn('ä'.repeat(700))).toEqual(few);
  expect(authCookie('token', null, true)).toMatch(/Secure; SameSite=Strict/);
  expect(authCookie('', null, false)).toMatch(/^pb_auth=;.*1970 00:00:00 GMT; SameSite/);
});
