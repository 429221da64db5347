import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { alteredBuild } from '../../support/alteredBuild';
import { addPeople, refusal } from '../../support/records';
import { clientFor, OWNER, runCommand, startServer, type TestServer } from '../../support/server';
import { expectRefusal, PASSWORD, RUNNING_AT, scratchFolder, serve, writeFile } from './scratch';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ dailyBackup: true });
  await addPeople(server.owner, 3);
});
afterAll(() => server.stop());

const profiles = async () => (await server.snapshot()).totals.profiles;
const signIn = (collection: string, email: string, password: string, url = server.url) =>
  clientFor(url).collection(collection).authWithPassword(email, password);
const passwordIn = ({ stdout, stderr }: { stdout: string; stderr: string }) =>
  PASSWORD.exec(stdout)?.[1] ?? stderr;
const notABackup = () => writeFile(scratchFolder(), 'other.zip', zipSync({ 'notes.txt': new Uint8Array(9) }));

test('a new folder backs itself up daily, keeps a fortnight, and has had no migration to fear', async () => {
  const { backups, meta } = await server.admin.settings.getAll();
  expect(backups).toMatchObject({ cron: '0 3 * * *', cronMaxKeep: 14 });
  expect(meta.appURL).toBe(server.url);
  await server.admin.settings.update({ backups: { cron: '' } });
  const kept = await server.admin.backups.getFullList();
  expect(kept.filter(({ key }) => !key.startsWith('@auto'))).toEqual([]);
});

test('a backup is restored into the running server, and that can be undone', async () => {
  const file = path.join(scratchFolder(), 'Monday night.zip');
  expect(await server.run('backup', file)).toMatchObject({ code: 0 });
  expectRefusal(await server.run('backup', file), /already exists/);
  await addPeople(server.owner, 2);
  const { stdout } = await server.run('restore', file);
  expect(await profiles()).toBe(3);
  expect(await server.run('restore', /before_restore\w+\.zip/.exec(stdout)![0])).toMatchObject({ code: 0 });
  expect(await profiles()).toBe(5);
});

test('what is no backup is refused, and nothing is lost', async () => {
  const folder = scratchFolder();
  expectRefusal(await server.run('restore', 'missing.zip'), /neither a file nor/);
  expectRefusal(await server.run('restore', notABackup()), /Nothing was restored/);
  const spreadsheet = writeFile(scratchFolder(), 'people.csv', 'name\nAnna Sample\n');
  expectRefusal(await server.run('restore', spreadsheet), /people\.csv is not a zip file/);
  expectRefusal(await runCommand(['restore', notABackup(), '--data', folder]), /data\.db/);
  expect(readdirSync(folder)).toEqual([]);
  writeFile(folder, 'thesis.txt', 'years of work');
  expectRefusal(await runCommand(['restore', notABackup(), '--data', folder]), /holds other files/);
  expect(await profiles()).toBe(5);
});

test('the day the server is lost, a backup fills an empty folder', async () => {
  const [file, folder] = [path.join(scratchFolder(), 'last.zip'), path.join(scratchFolder(), 'new')];
  await server.run('backup', file);
  expect(await runCommand(['restore', file, '--data', folder])).toMatchObject({ code: 0, stderr: '' });
  const url = await serve(['--port', '0', '--data', folder]).printed(RUNNING_AT);
  const admin = clientFor(url);
  await admin.collection('_superusers').authWithPassword(OWNER.email, OWNER.password);
  expect(await admin.collection('profiles').getFullList()).toHaveLength(5);
  expect((await admin.settings.getAll()).meta.appURL).toBe(url);
});

test('user adds someone to the running server', async () => {
  expectRefusal(await server.run('user', 'nobody'), /not an email address/);
  const password = passwordIn(
    await server.run('user', 'mia@example.com', '--name', 'Mia Sample', '--role', 'viewer'),
  );
  expect((await signIn('users', 'mia@example.com', password)).record).toMatchObject({
    name: 'Mia Sample',
    role: 'viewer',
  });
});

test('with every password lost, the folder alone lets the owner and the admin back in', async () => {
  const offline = (...args: string[]) =>
    runCommand([...args, '--data', server.data], { MATCHDECK_PASSWORD: '' });
  await server.admin.settings.update({ meta: { appURL: 'https://desk.example.com' } });
  expectRefusal(await offline('user', OWNER.email), /Another Matchdeck server is using/);
  expectRefusal(await runCommand(['user', OWNER.email, '--data', scratchFolder()]), /holds no agency/);
  await server.kill();
  const owners = passwordIn(await offline('user', OWNER.email));
  const admins = passwordIn(await offline('user', OWNER.email, '--admin'));
  await server.restart();
  await refusal(signIn('users', OWNER.email, OWNER.password));
  expect((await signIn('users', OWNER.email, owners)).record.role).toBe('owner');
  await server.admin.collection('_superusers').authWithPassword(OWNER.email, admins);
  expect((await server.admin.settings.getAll()).meta.appURL).toBe('https://desk.example.com');
});

test('a version with a new migration first backs up the folder as it was', async () => {
  await server.kill();
  const migration = `migrate((app) => void app.db().newQuery('CREATE TABLE from_the_future (x)').execute())`;
  const newer = alteredBuild({ 'migrations/9999_future.js': migration });
  for (let start = 0; start < 2; start += 1)
    execFileSync(process.execPath, [newer.command, 'backup', '--data', server.data]);
  newer.remove();
  const folder = path.join(server.data, 'backups');
  const named = (pattern: RegExp) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .sort();
  const isMigrated = (name: string) =>
    Buffer.from(unzipSync(readFileSync(path.join(folder, name)))['data.db']).includes('from_the_future');
  expect(named(/^before_migration.*zip$/).map(isMigrated)).toEqual([false]);
  expect(isMigrated(named(/^matchdeck.*zip$/).at(-1)!)).toBe(true);
});
