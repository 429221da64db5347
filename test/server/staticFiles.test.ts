import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const get = (path: string, headers: Record<string, string> = {}) => fetch(server.url + path, { headers });

test('a page is the app, revalidated on each visit, with security headers', async () => {
  const page = await get('/library/profiles');
  expect(page.status).toBe(200);
  expect(await page.text()).toContain('<title>Matchdeck</title>');
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
  expect((await get('/cockpit', { 'If-None-Match': page.headers.get('etag')! })).status).toBe(304);
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', null],
])('a script is cached for good and, given "%s", sent as %s', async (accepted, encoding) => {
  const [script] = /\/assets\/app[^"]+\.js/.exec(await (await get('/')).text())!;
  const reply = await get(script, { 'Accept-Encoding': accepted });
  expect(reply.headers.get('content-encoding')).toBe(encoding);
  expect(reply.headers.get('content-type')).toContain('text/javascript');
  expect(reply.headers.get('cache-control')).toContain('immutable');
  expect(await reply.text()).toContain('function');
});

test.each([
  ['/assets/gone.123.js', 'text/plain'],
  ['/themes/none/theme.css', 'text/plain'],
  ['/%2e%2e%2fhooks%2fmatchdeck.js', 'text/plain'],
  ['/api/matchdeck/nothing', 'application/json'],
  ['/no/such/page', 'text/html'],
])('%s is an honest 404', async (path, type) => {
  const reply = await get(path);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([404, expect.stringContaining(type)]);
});

test('another site may not read the API from a browser', async () => {
  const reply = await get('/api/health', { Origin: 'https://elsewhere.example' });
  expect(reply.headers.get('access-control-allow-origin')).toBeNull();
});
