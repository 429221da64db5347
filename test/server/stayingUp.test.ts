import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { unzipSync, zipSync } from 'fflate';
import { alteredBuild } from '../support/alteredBuild';
import { PIXEL } from '../support/pixel';
import { refusal } from '../support/records';
import { clientFor, OWNER, ROOT, startServer, type TestServer } from '../support/server';

const REQUEST_LIMIT_MS = 1500;

// The five minutes are shortened, two backups meet a failing disk, and a route shows the offset in any zone.
const HOOKS = `
  $app.onServe().bindFunc((event) => {
    event.server.readTimeout = ${REQUEST_LIMIT_MS}e6;
    event.server.writeTimeout = 30e9;
    event.next();
  });
  onBackupCreate((event) => {
    if (event.name === 'full.zip') throw new Error('write full.zip: no space left on device');
    if (event.name === 'broken.zip') $os.writeFile($app.dataDir() + '/data.db/broken.zip', '', 0o600);
    event.next();
  });
  routerAdd('POST', '/offsets', (event) => {
    const { zones, at } = event.requestInfo().body;
    event.json(200, zones.map((zone) => new DateTime(at).time().in(new Timezone(zone)).format('-07:00')));
  });`;

let server: TestServer;
let build: ReturnType<typeof alteredBuild>;
beforeAll(async () => {
  // No system has this zone, so only the shipped data can explain it.
  const zones = unzipSync(readFileSync(path.join(ROOT, 'dist/cli/zoneinfo.zip')));
  const withSample = zipSync({ ...zones, 'Sample/City': zones['Asia/Calcutta'] }, { level: 0 });
  build = alteredBuild({ 'hooks/test.pb.js': HOOKS, 'cli/zoneinfo.zip': withSample });
  server = await startServer({ command: build.command });
});
afterAll(() => server.stop().then(build.remove));

/** Sends `parts` a pause apart. Without parts it announces 60 MB, and waits for the answer. */
async function statusOf(route: string, headers: object, parts?: (string | Uint8Array)[], pauseMs = 0) {
  const [method, address] = route.split(' ');
  const length = parts ? { 'Transfer-Encoding': 'chunked' } : { 'Content-Length': 60_000_000 };
  const sending = request(server.url + address, {
    method,
    agent: false,
    headers: { 'Content-Type': 'application/json', ...length, ...headers },
  });
  const status = new Promise((answered) => {
    sending.on('response', ({ statusCode }) => answered(statusCode)).on('error', () => answered('cut off'));
  });
  sending.flushHeaders();
  for (const [index, part] of parts?.entries() ?? [])
    await delay(index && pauseMs).then(() => sending.write(part));
  if (parts) sending.end();
  return status.finally(() => sending.destroy());
}

describe('a large body', () => {
  const routes = [
    'POST /api/collections/profiles/records',
    'PATCH /api/collections/users/records/nobody000000000',
    'GET /api/collections/profiles/records',
    'POST /api/collections/users/auth-with-password',
    'POST /api/batch',
    'POST /api/realtime',
    'POST /api/backups/upload',
    'POST /api/matchdeck/join',
  ];
  const json = (bytes: number) => `{"a": [${'{},'.repeat(bytes / 3)}{}]}`;

  test.each(routes)('is refused before it is sent, at %s', async (route) => {
    expect(await statusOf(route, {})).toBe(413);
    expect(await statusOf(route, { Authorization: server.owner.authStore.token })).toBe(413);
  });

  test('is refused when it does not state its length', async () => {
    expect(await statusOf(routes[0], {}, [json(100_000)])).toBe(413);
  });

  test('is refused as the JSON part of a form, and taken as a photo', async () => {
    const profiles = server.owner.collection('profiles');
    const photo = (bytes: number) => new File([PIXEL, new Uint8Array(bytes)], 'photo.png');
    const padded = { name: 'Sample', photos: [photo(0)], padding: json(3_000_000) };
    expect((await refusal(profiles.create(padded))).status).toBe(413);
    expect((await profiles.create({ name: 'Sample', photos: [photo(6_000_000)] })).photos).toHaveLength(1);
  });
});

test('a backup may take longer to arrive than other requests', async () => {
  const slowly = (route: string, type: string, parts: (string | Uint8Array)[]) =>
    statusOf(
      route,
      { Authorization: server.admin.authStore.token, 'Content-Type': type },
      parts,
      REQUEST_LIMIT_MS,
    );
  const start = '--x\r\nContent-Disposition: form-data; name="file"; filename="slow.zip"\r\n\r\n';
  const zip = zipSync({ 'data.db': new Uint8Array(9) });
  const [upload, other] = await Promise.all([
    slowly('POST /api/backups/upload', 'multipart/form-data; boundary=x', [start, zip, '\r\n--x--\r\n']),
    slowly('POST /api/collections/profiles/records', 'application/json', ['{"name":', '"Slow"', '}']),
  ]);
  expect(upload).toBe(204);
  expect(other).not.toBe(200);
});

test('a backup that fails names the cause', async () => {
  expect(await refusal(server.admin.backups.create('full.zip'))).toMatchObject({
    status: 507,
    message: expect.stringContaining('disk is full'),
  });
  expect((await refusal(server.admin.backups.create('broken.zip'))).message).toMatch(
    /No backup was made: .*not a directory/,
  );
});

test('the connection that writes syncs every commit', async () => {
  await server.admin.sql.run('CREATE TABLE _setting AS SELECT * FROM pragma_synchronous');
  const FULL = '2';
  expect((await server.admin.sql.run('SELECT * FROM _setting')).rows).toEqual([[FULL]]);
});

test('time zones come from the shipped data, which has every zone that Node has', async () => {
  const offsets = (zones: string[], at: string) =>
    server.admin.send('/offsets', { method: 'POST', body: { zones, at } });
  expect(await offsets(['Sample/City', 'Asia/Kolkata'], '2025-01-15 12:00:00Z')).toEqual([
    '+05:30',
    '+05:30',
  ]);
  expect(await offsets(['Europe/Berlin'], '2060-03-28 00:59:59Z')).toEqual(['+01:00']);
  expect(await offsets(['Europe/Berlin'], '2060-03-28 01:00:00Z')).toEqual(['+02:00']);
  const zones = Intl.supportedValuesOf('timeZone');
  // In the past, where two releases of the data agree.
  for (const at of ['2024-01-15 12:00:00Z', '2024-07-15 12:00:00Z']) {
    const inNode = (timeZone: string) =>
      new Date(at).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' }).split('GMT')[1] || '+00:00';
    expect(await offsets(zones, at)).toEqual(zones.map(inNode));
  }
});

test('a folder that others could read is closed to them', async () => {
  await server.kill();
  for (const name of ['', 'data.db']) chmodSync(path.join(server.data, name), 0o755);
  await server.restart();
  await server.admin.backups.create('private.zip');
  const names = ['', ...readdirSync(server.data, { recursive: true, encoding: 'utf8' })];
  expect(names).toContain('backups/private.zip');
  expect(names.filter((name) => statSync(path.join(server.data, name)).mode & 0o077)).toEqual([]);
});

test('a disabled colleague is told so, but only after the right password', async () => {
  const { id, email } = (await server.addUser('viewer')).authStore.record!;
  await server.owner.collection('users').update(id, { disabled: true });
  const messageFor = async (password: string) =>
    (await refusal(clientFor(server.url).collection('users').authWithPassword(email, password))).message;
  expect(await messageFor(OWNER.password)).toMatch(/^This account is disabled/);
  expect(await messageFor('a wrong guess')).not.toMatch(/disabled/);
});
