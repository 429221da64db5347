import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findPocketBase, usualSources } from '@/cli/serve/binary';
import { eventually } from '../support/eventually';
import { addPeople, ingest, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let folder: string;

beforeAll(async () => {
  // The real binary, but one that gives up on a query after 2 s instead of 30.
  folder = mkdtempSync(path.join(tmpdir(), 'matchdeck-impatient-'));
  const impatient = path.join(folder, 'pocketbase');
  const script = `#!/bin/sh\nexec '${await findPocketBase(usualSources())}' "$@" --queryTimeout=2\n`;
  writeFileSync(impatient, script, { mode: 0o755 });
  server = await startServer({ env: { POCKETBASE_BIN: impatient } });
});
afterAll(() => server.stop().then(() => rmSync(folder, { recursive: true })));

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
  const batch = server.owner.createBatch();
  batch.collection('profiles').create(large);
  expect(await refusal(batch.send())).toMatchObject(full);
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

// Last, since these reads end only with the server.
test('a server too busy to read the account answers 503, not the 401 that signs a device out', async () => {
  const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n';
  // More than PocketBase's 120 connections, and all at once: whatever starts after them gets little of the processor.
  for (let reader = 0; reader < 125; reader += 1)
    server.admin.sql.run(`SELECT * FROM (${endless})`).catch(() => {});
  const busy = await eventually(async () => {
    // Malformed, so that the route itself needs no connection.
    const { status } = await refusal(
      server.owner.send('/api/matchdeck/people', { method: 'POST', body: { ids: 'none' } }),
    );
    expect(status).not.toBe(400);
    return status;
  });
  expect(busy).toBe(503);
});
