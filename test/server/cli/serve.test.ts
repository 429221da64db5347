import { existsSync } from 'node:fs';
import path from 'node:path';
import { version } from '../../../package.json';
import { eventually } from '../../support/eventually';
import { clientFor, freePort, runCommand } from '../../support/server';
import { closed, expectRefusal, PASSWORD, RUNNING_AT, scratchFolder, serve, writeFile } from './scratch';

const OWNER_EMAIL = 'owner@example.com';

test('--version prints the package’s', async () => {
  expect(await runCommand(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('a first start prints a working sign-in, and no later start does', async () => {
  const cwd = scratchFolder();
  const first = serve(['--port', '0'], cwd);
  const [password, url] = await Promise.all([first.printed(PASSWORD), first.printed(RUNNING_AT)]);
  const { record } = await clientFor(url).collection('users').authWithPassword(OWNER_EMAIL, password);
  expect(record.role).toBe('owner');
  expect(existsSync(path.join(cwd, 'matchdeck-data/data.db'))).toBe(true);
  expect(first.output()).not.toMatch(/Server started|REST API/);

  const allowed = async (origin: string) =>
    (await fetch(`${url}/api/health`, { headers: { origin } })).headers.get('access-control-allow-origin');
  expect([await allowed(url), await allowed('https://example.com')]).toEqual([url, null]);

  first.child.kill('SIGTERM');
  await first.exited;
  const second = serve(['--port', '0'], cwd);
  await second.printed(RUNNING_AT);
  expect(second.output()).not.toMatch(/Password/);
});

test.each([
  ['Ctrl-C', (pid: number) => process.kill(-pid, 'SIGINT')],
  ['SIGTERM', (pid: number) => process.kill(pid, 'SIGTERM')],
])('%s leaves no process behind, even with a stream open', async (_, interrupt) => {
  const server = serve(['--port', '0']);
  const stream = await fetch(`${await server.printed(RUNNING_AT)}/api/realtime`);
  const ended = stream.text().catch(() => '');
  interrupt(server.child.pid!);
  expect(await server.exited).toBe(0);
  await ended;
  await eventually(() => expect(() => process.kill(-server.child.pid!, 0)).toThrow(/ESRCH/));
});

test('after the command is killed outright, the same folder and port start again', async () => {
  const args = ['--port', String(await freePort()), '--data', scratchFolder()];
  const killed = serve(args);
  const url = await killed.printed(RUNNING_AT);
  killed.child.kill('SIGKILL');
  await closed(url);
  expect(await serve(args).printed(RUNNING_AT)).toBe(url);
});

test('the command outlives a restore, and still guards its folder and port', async () => {
  const data = scratchFolder();
  const server = serve(['--port', '0', '--data', data]);
  const url = await server.printed(RUNNING_AT);
  const admin = clientFor(url);
  await admin.collection('_superusers').authWithPassword(OWNER_EMAIL, await server.printed(PASSWORD));
  await admin.backups.create('empty.zip');
  await admin.collection('profiles').create({ name: 'Sample Latecomer' });
  await admin.backups.restore('empty.zip');
  await eventually(async () => expect((await admin.collection('profiles').getList()).totalItems).toBe(0));
  expect(await admin.backups.getFullList()).toContainEqual(
    expect.objectContaining({ key: expect.stringMatching(/^before_restore/) }),
  );

  expectRefusal(await runCommand(['serve', '--port', '0', '--data', data]), /Another Matchdeck server/);
  const samePort = ['serve', '--port', new URL(url).port, '--data', scratchFolder()];
  expectRefusal(await runCommand(samePort), /already in use.*--port/);
  server.child.kill('SIGTERM');
  expect(await server.exited).toBe(0);
  await closed(url);
});

test.each([
  [{ MATCHDECK_PASSWORD: 'short' }, /too short.*at least 8/],
  [{ MATCHDECK_PASSWORD: 'long'.repeat(20) }, /too long/],
  [{ MATCHDECK_EMAIL: 'owner' }, /not an email address/],
  [{ MATCHDECK_TIME_ZONE: 'Europe/Nowhere' }, /not a time zone/],
  [{ POCKETBASE_BIN: path.join(__dirname, 'missing') }, /not a program.*Download PocketBase/],
])('%j gets one line', async (env, reason) => {
  expectRefusal(await runCommand(['serve', '--port', '0', '--data', scratchFolder()], env), reason);
});

test('a folder that cannot be written gets one line', async () => {
  const insideAFile = path.join(writeFile(scratchFolder(), 'file', ''), 'data');
  expectRefusal(await runCommand(['serve', '--port', '0', '--data', insideAFile]), /Cannot write.*--data/);
});

test("the server's own errors are passed on", async () => {
  const data = scratchFolder();
  writeFile(data, 'data.db', 'This is no database. '.repeat(100));
  const { code, stderr } = await runCommand(['serve', '--port', '0', '--data', data]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/not a database[^]*PocketBase stopped/);
});
