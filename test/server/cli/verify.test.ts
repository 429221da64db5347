import { audit } from '@/cli/verify/audit';
import { clientFor, startServer, type TestServer } from '../../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  await server.run('simulate', '--rate', '5000', '--seconds', '0.25');
});
afterAll(() => server.stop());

const addProfile = (name: string) => server.owner.collection('profiles').create({ name });

test('an honest database passes', async () => {
  const { head } = await server.snapshot();
  expect(head).toBeGreaterThan(1250);
  expect(await server.run('verify')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${head} events`),
  });
});

test('it passes although rows are created, edited and deleted before each of its requests', async () => {
  const profiles = server.owner.collection('profiles');
  const edited = await addProfile('Sample Edited');
  let doomed = await addProfile('Sample Doomed');
  const reader = clientFor(server.url);
  reader.authStore.save(server.owner.authStore.token);
  reader.beforeSend = async (url, options) => {
    await profiles.update(edited.id, { city: doomed.id });
    await profiles.delete(doomed.id);
    doomed = await addProfile('Sample Doomed');
    return { url, options };
  };
  expect((await audit(reader)).differences).toEqual([]);
});

test('each kind of tampering is named, without personal values', async () => {
  const [edited, removed] = [await addProfile('Sample Edited'), await addProfile('Sample Removed')];
  const sql = (query: string) => server.admin.sql.run(query);
  const { rows } = await sql(`SELECT name FROM sqlite_master WHERE type = 'trigger'`);
  for (const [name] of rows) await sql(`DROP TRIGGER "${name}"`);
  await sql(`
    UPDATE profiles SET name = 'Secret Name' WHERE id = '${edited.id}';
    DELETE FROM profiles WHERE id = '${removed.id}';
    INSERT INTO profiles (id, name) VALUES ('smuggled0000000', 'Secret Name');
    UPDATE _counters SET value = value + 1 WHERE name = 'likes' AND span = 0;
    DELETE FROM events WHERE seq = 2;`);

  const { code, stdout, stderr } = await server.run('verify');
  expect(code).toBe(1);
  expect(stdout).toContain('the log lacks 1 event(s) from seq 2 on');
  expect(stdout).toContain(`profiles ${edited.id} differs from the log in name`);
  expect(stdout).toContain(`profiles ${removed.id} is in the log, but not in the table`);
  expect(stdout).toContain('profiles smuggled0000000 is in the table, but not in the log');
  expect(stdout).toMatch(/counter likes total is \d+, but the log adds up to/);
  expect(stdout).toMatch(/counter likes total is \d+, but the log holds/);
  expect(stdout + stderr).not.toMatch(/Secret|Sample/);
});
