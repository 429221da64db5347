// An erasure in a database that is too large to be rewritten at once.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { MINUTE_MS, toEpochMs } from '@/domain/time';
import { pathOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { eventually } from '../support/eventually';
import { enlargeFile } from '../support/largeFile';
import { addPeople, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { markedPhoto, tracesIn } from '../support/traces';

let server: TestServer;
let friend: string;

const post = (route: string, body?: object) => server.owner.send(route, { method: 'POST', body });
const erase = (id: string) => post(pathOf(PRIVACY_API.erase, { id }));
const pending = () => server.owner.send(PRIVACY_API.pendingRewrite.path, {});
const traces = (marker: string) => tracesIn(server.data, [marker]);
const write = () => server.owner.collection('profiles').update(friend, { city: `Town ${Date.now()}` });
const runJob = () => server.admin.crons.run('rewriteAfterErasure');
const rewritten = () => eventually(async () => expect((await pending()).erasures).toBe(0));

/** Someone with so many words that some of them become keys of the search index. */
async function addMarked(marker: string) {
  const words = Array.from({ length: 600 }, (_, index) => `${marker}${index}`).join(' ');
  const [id] = await addPeople(server.owner, [{ name: `Jon ${marker}`, email: `${marker}@example.com` }]);
  await server.owner.collection('profiles').update(id, { photos: markedPhoto(marker) });
  await server.owner.collection('notes').create({ profile: id, text: words });
  await server.owner.collection('notes').create({ profile: friend, text: `Knows Jon ${marker}` });
  await swipe(server.owner, id, friend, 'pass', { reason: marker });
  return id;
}

async function filesOfBackupWith(marker: string) {
  await server.admin.backups.create(`${marker}.zip`);
  const files = unzipSync(readFileSync(path.join(server.data, `backups/${marker}.zip`)));
  expect(Object.keys(files)).toContain('data.db');
  return Object.keys(files).filter((name) => Buffer.from(files[name]).includes(marker));
}

beforeAll(async () => {
  server = await startServer({ settableClock: true });
  [friend] = await addPeople(server.owner, 300);
});
beforeEach(() => server.setClock(Date.now()));
afterAll(() => server.stop());

test('no answer or backup holds them at once, and one rewrite at a quiet moment serves all, after a restart too', async () => {
  const people = [await addMarked('qzxqzxone'), await addMarked('qzxqzxtwo')];
  // The planner now keeps samples of names and addresses.
  await server.admin.sql.run('ANALYZE');
  await enlargeFile(server);
  const started = Date.now();
  for (const id of people) await erase(id);

  const { erasures, dueBy } = await pending();
  expect(erasures).toBe(2);
  expect(toEpochMs(dueBy)).toBeGreaterThanOrEqual(started + 60 * MINUTE_MS - 1000);
  expect(toEpochMs(dueBy)).toBeLessThanOrEqual(Date.now() + 60 * MINUTE_MS);
  expect((await post('/api/matchdeck/search', { text: 'qzxqzxone' })).items).toEqual([]);
  expect((await post('/api/matchdeck/search', { text: 'knows' })).items).toMatchObject([{ id: friend }]);
  const answers = [
    await server.owner.collection('events').getFullList(),
    await post(pathOf(PRIVACY_API.disclose, { id: friend })),
  ];
  expect(JSON.stringify(answers)).not.toMatch(/qzxqzx/);
  expect(await filesOfBackupWith('qzxqzx')).toEqual([]);

  await server.kill();
  await server.restart();
  expect(await pending()).toEqual({ erasures: 2, dueBy, failure: '' });
  expect(traces('qzxqzx').join()).toMatch(/^data\.db/);

  server.setClock(Date.now() + 6 * MINUTE_MS);
  await runJob();
  await rewritten();
  expect(traces('qzxqzx')).toEqual([]);
  await server.admin.sql.run(`INSERT INTO _search (_search) VALUES ('integrity-check')`);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('an agency that is never quiet is clean within the hour', async () => {
  const id = await addMarked('wvybusy');
  await enlargeFile(server);
  expect((await erase(id)).rewrite.erasures).toBe(1);
  await runJob();
  await write();
  expect(traces('wvybusy')).not.toEqual([]);

  server.setClock(Date.now() + 56 * MINUTE_MS);
  await write();
  await runJob();
  await rewritten();
  expect(traces('wvybusy')).toEqual([]);
});

test('a rewrite that finds the disk full stays pending, says why, and an owner can ask for it again', async () => {
  const id = await addMarked('wvyfull');
  await enlargeFile(server);
  await erase(id);
  // SQLite reports this ceiling with the very error that a full disk gives. The rewrite first needs new pages.
  const limitPages = (pages: number) =>
    server.admin.sql.run(`UPDATE _log_context SET actor = ''; PRAGMA max_page_count = ${pages}`);
  await limitPages(1);
  await server.admin.sql.run(`CREATE TABLE filler (bytes)`);
  for (let bytes = 2 ** 26; bytes >= 2 ** 10; bytes /= 2)
    await server.admin.sql.run(`INSERT INTO filler VALUES (zeroblob(${bytes}))`).catch(() => {});

  expect((await refusal(post(PRIVACY_API.rewrite.path))).status).toBe(503);
  expect(await pending()).toMatchObject({ erasures: 1, failure: expect.stringContaining('disk is full') });

  await limitPages(1_000_000);
  await server.admin.sql.run('DROP TABLE filler');
  expect(await post(PRIVACY_API.rewrite.path)).toEqual({ erasures: 0, dueBy: '', failure: '' });
  expect(traces('wvyfull')).toEqual([]);
});

test('what is written while an erasure searches is redacted too', async () => {
  const [id] = await addPeople(server.owner, ['Jon Wvyrace']);
  const notes = server.owner.collection('notes');
  const mention = () => notes.create({ profile: friend, text: 'Met Jon Wvyrace' });
  await mention();
  let isErased = false;
  const colleagues = Array.from({ length: 4 }, async () => {
    while (!isErased) await mention();
  });
  await Promise.all([erase(id).finally(() => (isErased = true)), ...colleagues]);

  const events = server.owner.collection('events');
  const { seq } = await events.getFirstListItem(`type = "erasure.created" && data ~ "${id}"`);
  const earlier = await events.getFullList({
    filter: `type = "note.created" && seq < ${seq} && data ~ "Met "`,
  });
  expect(earlier.length).toBeGreaterThan(0);
  for (const { record, data } of earlier)
    expect([data.text, (await notes.getOne(record)).text]).toEqual(['Met [erased]', 'Met [erased]']);
});

test('erasures that run at once, beside writes, leave nothing in the next backup', async () => {
  const people = [await addMarked('jqkjqkone'), await addMarked('jqkjqktwo'), await addMarked('jqkjqkthree')];
  await server.owner
    .collection('notes')
    .create({ profile: friend, text: 'Jon jqkjqkone knows Jon jqkjqktwo' });
  await enlargeFile(server);
  let areErased = false;
  const colleague = async () => {
    while (!areErased) await write();
  };
  await Promise.all([Promise.all(people.map(erase)).finally(() => (areErased = true)), colleague()]);
  expect(JSON.stringify(await server.owner.collection('events').getFullList())).not.toMatch(/jqkjqk/);
  expect(await filesOfBackupWith('jqkjqk')).toEqual([]);
  await post(PRIVACY_API.rewrite.path);
  expect(traces('jqkjqk')).toEqual([]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
