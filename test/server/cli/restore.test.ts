import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  watch,
} from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import type PocketBase from 'pocketbase';
import { swapInRestore } from '@/cli/restore/swap';
import { consentTo } from '@/domain/consent';
import { DAY_MS, toInstant } from '@/domain/time';
import { RESTORE_PATHS } from '@/protocol/dataFolder';
import { eventually } from '../../support/eventually';
import { addPeople, refusal } from '../../support/records';
import { clientFor, COMMAND, OWNER, runCommand, startServer, type TestServer } from '../../support/server';
import { startS3 } from '../../support/thirdParties';
import { expectRefusal, RUNNING_AT, scratchFolder, serve, writeFile } from './scratch';

const NEW_PASSWORD = 'changed since';

let server: TestServer;
let s3: Awaited<ReturnType<typeof startS3>>;
let bucket: object;
let since: Awaited<ReturnType<typeof backUpThenWithdraw>>;

const idOf = (client: PocketBase) => client.authStore.record!.id;
const inBackups = (name: string) => path.join(server.data, 'backups', name);
const post = (client: PocketBase, route: string, body: object) =>
  client.send(`/api/matchdeck/${route}`, { method: 'POST', body });

/** Makes `monday.zip`, and then takes away all that can be taken away. */
async function backUpThenWithdraw() {
  const { owner, admin } = server;
  const [users, profiles] = [owner.collection('users'), owner.collection('profiles')];
  const [disabled, demoted, removed, careful] = await Promise.all(
    Array.from({ length: 4 }, () => server.addUser('matchmaker')),
  );
  const display = await server.addDisplay();
  const helper = { email: 'it@example.com', password: OWNER.password, passwordConfirm: OWNER.password };
  const formerAdmin = await admin.collection('_superusers').create(helper);
  const [withdrawn, suspended, erased, holder, twin] = await addPeople(owner, 5);
  const link = await post(owner, 'links/issue', { profile: holder });
  await admin.backups.create('monday.zip');

  await users.update(idOf(disabled), { disabled: true });
  await users.update(idOf(demoted), { role: 'viewer' });
  await users.delete(idOf(removed));
  await users.update(idOf(careful), { password: NEW_PASSWORD, passwordConfirm: NEW_PASSWORD });
  await admin.collection('_superusers').delete(formerAdmin.id);
  await owner.collection('displays').delete(idOf(display));
  await owner.collection('links').delete(link.id);
  await post(owner, 'merge', { survivor: withdrawn, twin });
  const no = { purpose: 'matchmaking', given: false, at: toInstant(Date.now()), source: 'By phone' };
  await profiles.update(withdrawn, { consent: [no], occupation: 'Typed after the backup' });
  await profiles.update(suspended, { status: 'suspended', neverIntroduce: [holder, withdrawn] });
  await post(owner, `profiles/${erased}/erase`, {});
  await admin.crons.run('keepLists');
  await eventually(() => expect(readFileSync(inBackups('withdrawals.json'), 'utf8')).toContain(suspended));
  return {
    shutOut: [disabled, removed, careful, display],
    demoted,
    careful,
    withdrawn,
    suspended,
    holder,
    twin,
  };
}

async function expectAllStillWithdrawn(url: string) {
  const as = ({ authStore }: PocketBase) => {
    const client = clientFor(url);
    client.authStore.save(authStore.token);
    return client;
  };
  const [owner, admin] = [as(server.owner), as(server.admin)];
  for (const client of since.shutOut)
    expect((await refusal(as(client).send('/api/matchdeck/snapshot', {}))).status).toBe(401);
  expect((await owner.collection('users').getOne(idOf(since.demoted))).role).toBe('viewer');
  await clientFor(url)
    .collection('users')
    .authWithPassword(since.careful.authStore.record!.email, NEW_PASSWORD);
  expect(await admin.collection('_superusers').getFullList()).toHaveLength(1);
  expect(await owner.collection('links').getFullList()).toEqual([]);

  const people = await owner.collection('profiles').getFullList();
  const person = (id: string) => people.find((one) => one.id === id)!;
  expect(people).toHaveLength(4);
  // The backup is from before these two were merged.
  for (const id of [since.withdrawn, since.twin])
    expect(consentTo(person(id) as never, 'matchmaking')).toBe(false);
  expect(person(since.withdrawn).occupation).toBe('');
  expect(person(since.suspended)).toMatchObject({
    status: 'suspended',
    neverIntroduce: [since.holder, since.withdrawn, since.twin],
  });
}

beforeAll(async () => {
  [server, s3] = await Promise.all([startServer(), startS3()]);
  const keys = { accessKey: 'S3RVER', secret: 'S3RVER', region: 'sample', forcePathStyle: true };
  bucket = { enabled: true, endpoint: s3.endpoint, bucket: 'sample', ...keys };
  await server.admin.backups.create('empty.zip');
  since = await backUpThenWithdraw();
});
afterAll(() => Promise.all([server.stop(), s3.stop()]));

const mondayAlone = () => writeFile(scratchFolder(), 'monday.zip', readFileSync(inBackups('monday.zip')));

test.each([
  ['cut off', (bytes: Uint8Array) => bytes.slice(0, bytes.length / 2), /malformed|damaged/],
  ['empty', () => new Uint8Array(), /no Matchdeck agency/],
  ['zeroed near its end', (bytes: Uint8Array) => bytes.fill(0, -60_000), /malformed|damaged/],
])('a backup whose database is %s changes nothing', async (_, damage, reason) => {
  const files = unzipSync(readFileSync(inBackups('monday.zip')));
  const zip = zipSync({ ...files, 'data.db': damage(files['data.db']) }, { level: 0 });
  const status = () => server.admin.send('/api/matchdeck/status', {});
  const { head, startedAt } = await status();
  const result = await server.run('restore', writeFile(scratchFolder(), 'other.zip', zip));
  expectRefusal(result, /Nothing was restored: the backup did not pass its check/);
  expect(result.stderr).toMatch(reason);
  expect(await status()).toMatchObject({ head, startedAt });
  expect(existsSync(path.join(server.data, RESTORE_PATHS.root))).toBe(false);
});

test('what took access or consent away outlives a restore, even by way of an older backup', async () => {
  for (const name of ['empty.zip', 'monday.zip'])
    expect(await server.run('restore', name)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^.*\n$/),
    });
  await expectAllStillWithdrawn(server.url);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
  expect((await server.admin.backups.getFullList()).filter(({ key }) => !key.endsWith('.zip'))).toEqual([]);
});

test('and a restore into a new folder, from a copy of the backups', async () => {
  const [copy, folder] = [scratchFolder(), scratchFolder()];
  cpSync(inBackups(''), copy, { recursive: true });
  const { stdout } = await runCommand(['restore', path.join(copy, 'monday.zip'), '--data', folder]);
  expect(stdout).toMatch(/^Restored .*\n$/);
  await expectAllStillWithdrawn(await serve(['--port', '0', '--data', folder]).printed(RUNNING_AT));
});

test('the list of withdrawals, which holds password hashes, is closed to others like a backup', async () => {
  for (const file of [inBackups('withdrawals.json'), path.join(server.data, 'withdrawals.json')])
    expect(statSync(file).mode & 0o077).toBe(0);
  const token = await server.owner.files.getToken();
  expect((await fetch(server.owner.backups.getDownloadURL(token, 'withdrawals.json'))).status).toBe(403);
});

test('a folder whose own database is damaged is left alone, and the way out is named', async () => {
  const folder = scratchFolder();
  writeFile(folder, 'data.db', 'damaged'.repeat(1000));
  const result = await runCommand(['restore', mondayAlone(), '--data', folder]);
  expectRefusal(result, /Nothing was restored.*into an empty folder/);
});

test('a backup that has no lists beside it says what that means', async () => {
  const { stdout } = await runCommand(['restore', mondayAlone(), '--data', scratchFolder()]);
  expect(stdout).toMatch(/could not be found beside the backup.*people erased since the backup are back/);
});

test('with backups in S3, a new folder finds the lists in the bucket, and the server restores from it', async () => {
  const { admin, owner, stop, run } = await startServer();
  try {
    await admin.settings.update({ backups: { s3: bucket } });
    const [erased] = await addPeople(owner, 2);
    const [file, folder] = [path.join(scratchFolder(), 'from-s3.zip'), scratchFolder()];
    await run('backup', file);
    await post(owner, `profiles/${erased}/erase`, {});
    expect((await runCommand(['restore', file, '--data', folder])).stdout).toMatch(/^Restored .*\n$/);
    const moved = clientFor(await serve(['--port', '0', '--data', folder]).printed(RUNNING_AT));
    moved.authStore.save(owner.authStore.token);
    expect(await moved.collection('profiles').getFullList()).toHaveLength(1);

    await addPeople(owner, 1);
    expect(await run('restore', file)).toMatchObject({ code: 0 });
    expect(await owner.collection('profiles').getFullList()).toHaveLength(1);
  } finally {
    await stop();
  }
});

test('the owner who took over since a backup can sign in after it, and the one who left cannot', async () => {
  const { admin, owner, addUser, run, stop, url } = await startServer();
  try {
    await admin.backups.create('before.zip');
    const successor = await addUser('owner');
    await successor.collection('users').update(idOf(owner), { disabled: true });
    expect(await run('restore', 'before.zip')).toMatchObject({ code: 0 });
    const signIn = (email: string) =>
      clientFor(url).collection('users').authWithPassword(email, OWNER.password);
    expect((await signIn(successor.authStore.record!.email)).record.role).toBe('owner');
    expect((await refusal(signIn(OWNER.email))).status).toBe(403);
  } finally {
    await stop();
  }
});

test('after Ctrl-C, the folder does not start as a new agency, and the restore can be run again', async () => {
  const folder = scratchFolder();
  const args = ['restore', mondayAlone(), '--data', folder];
  const watcher = watch(folder);
  const child = spawn(process.execPath, [COMMAND, ...args], { detached: true, stdio: 'ignore' });
  watcher.on('change', (_, name) => {
    if (name !== RESTORE_PATHS.root) return;
    watcher.close();
    process.kill(-child.pid!, 'SIGINT');
  });
  await once(child, 'exit');
  expectRefusal(await runCommand(['serve', '--port', '0', '--data', folder]), /interrupted.*restore" again/);
  expect(await runCommand(args)).toMatchObject({ code: 0 });
});

test('a swap that was cut off between any two files is finished', () => {
  const names = ['auxiliary.db', 'data.db'];
  for (let moved = 0; moved <= 5; moved += 1) {
    const folder = scratchFolder();
    const { incoming, replaced } = RESTORE_PATHS;
    for (const name of names) writeFile(folder, name, 'old');
    for (const name of names) writeFile(folder, `${incoming}/${name}`, 'new');
    mkdirSync(path.join(folder, `${replaced}.partial`));
    const steps = [
      ...names.map((name) => [name, `${replaced}.partial/${name}`]),
      [`${replaced}.partial`, replaced],
      ...names.map((name) => [`${incoming}/${name}`, name]),
    ];
    for (const [from, to] of steps.slice(0, moved))
      renameSync(path.join(folder, from), path.join(folder, to));
    swapInRestore(folder);
    expect(names.map((name) => readFileSync(path.join(folder, name), 'utf8'))).toEqual(['new', 'new']);
  }
});

test('backups from before a restore or a migration last 30 days, and others stay', async () => {
  const ages = {
    'before_restore_1.zip': 31,
    'before_migration_1.zip': 31,
    'before_restore_2.zip': 29,
    'before_the_party.zip': 99,
  };
  for (const [name, days] of Object.entries(ages)) {
    const made = new Date(Date.now() - days * DAY_MS);
    utimesSync(writeFile(inBackups(''), name, ''), made, made);
  }
  await server.admin.crons.run('expireSafetyBackups');
  await eventually(() =>
    expect(readdirSync(inBackups('')).filter((name) => name in ages)).toEqual(Object.keys(ages).slice(2)),
  );
});
