import { addPeople, ingest, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

/** SQLite reports this ceiling with the very error that a full disk gives. It holds for the writer's connection. */
const limitPages = (pages: number) =>
  server.admin.sql.run(`UPDATE _log_context SET actor = ''; PRAGMA max_page_count = ${pages}`);

test('a full disk is said to be one, damages nothing, and is forgotten once there is room', async () => {
  await addPeople(server.owner, 5);
  const large = { name: 'Sample', bio: 'x'.repeat(10_000) };
  const { head } = await server.snapshot();
  await limitPages(1);
  const full = { status: 507, message: expect.stringContaining('disk is full') };
  expect(await refusal(ingest(server.owner, { profiles: [large] }))).toMatchObject(full);
  expect(await refusal(server.owner.collection('profiles').create(large))).toMatchObject(full);
  expect((await server.snapshot()).head).toBe(head);

  await limitPages(1_000_000);
  await server.owner.collection('profiles').create(large);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('oversized and endlessly nested requests are refused, and write nothing', async () => {
  const { head } = await server.snapshot();
  const profiles = server.owner.collection('profiles');
  const tooLarge = await refusal(
    ingest(server.owner, { profiles: [{ name: 'A', bio: 'x'.repeat(17 * 2 ** 20) }] }),
  );
  expect(tooLarge).toMatchObject({ status: 413, message: expect.stringMatching(/too large/) });
  const tooLong = await refusal(profiles.create({ name: 'A', bio: 'x'.repeat(2 ** 20) }));
  expect(tooLong.response.data.bio.message).toBe('Must be at most 10000 characters.');

  const nested = `{"name": "A", "custom": ${'['.repeat(200_000)}${']'.repeat(200_000)}}`;
  expect((await refusal(profiles.create(nested as never))).status).toBe(400);
  expect((await refusal(ingest(server.owner, `{"profiles": [${nested}]}` as never))).status).toBe(400);
  expect((await server.snapshot()).head).toBe(head);
});
