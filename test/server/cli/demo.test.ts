import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { DAY_MS, HOUR_MS, toEpochMs } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { EVENINGS_API } from '@/protocol/evenings';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { LINKS_API } from '@/protocol/links';
import { MAILBOX_API } from '@/protocol/mailbox';
import { type AsMade, RECORD } from '../../fixtures/dataFolder';
import { addMatch } from '../../support/desk';
import { eventually } from '../../support/eventually';
import { addPool } from '../../support/guests';
import { startMailServer } from '../../support/mailServer';
import { eventsAfter } from '../../support/records';
import { clientFor, OWNER, ROOT, runCommand, startServer } from '../../support/server';
import { expectRefusal, PASSWORD, RUNNING_AT, scratchFolder, serve, writeFile } from './scratch';

test('the demo finishes an interrupted history, stays live, and goes on at the next start', async () => {
  const data = scratchFolder();
  const args = ['--demo', '--port', '0', '--data', data];
  const notes = () => JSON.parse(readFileSync(path.join(data, 'demo.json'), 'utf8'));
  const interrupted = serve(args);
  await eventually(() => expect(notes().reachedMs).toBeGreaterThan(Date.now() - 80 * DAY_MS), 300_000);
  interrupted.child.kill('SIGTERM');
  expect(await interrupted.exited).toBe(0);

  const demo = serve(args);
  const [url, password] = await Promise.all([demo.printed(RUNNING_AT), demo.printed(PASSWORD)]);
  expect(interrupted.output() + demo.output()).not.toContain('left out');
  const owner = clientFor(url);
  const { record: me } = await owner.collection('users').authWithPassword('owner@example.com', password);
  const snapshot = () => owner.send('/api/matchdeck/snapshot', {});
  const all = (collection: string, filter = '', fields = '*', sort = '') =>
    owner.collection(collection).getFullList({ filter, fields, sort });
  const valuesOf = async (collection: string, field: string) =>
    new Set((await all(collection, '', field)).map((row) => row[field]));

  const { agency, head } = await snapshot();
  expect(agency).toMatchObject({ sample: true, name: 'Linden & Lark' });
  const people = await all('profiles');
  expect(
    people.filter(({ photos, email }) => photos.length !== 1 || !email.endsWith('@example.com')),
  ).toEqual([]);
  expect((await valuesOf('suggestions', 'pitchedBy')).size).toBeGreaterThanOrEqual(6);
  expect([...(await valuesOf('matches', 'stage'))]).toEqual(
    expect.arrayContaining(['date set', 'relationship', 'ended']),
  );
  expect([...(await valuesOf('customers', 'leadStage'))]).toEqual(expect.arrayContaining(['won', 'lost']));
  const amounts = (await all('payments')).map(({ amount }) => amount);
  expect(amounts.length).toBeGreaterThan(30);
  expect(amounts.filter((amount) => Math.abs(amount) < 10_000)).toEqual([]);
  expect(Math.min(...amounts)).toBeLessThan(0);
  const { items: latest } = await owner.collection('swipes').getList(1, 500, { sort: '-at' });
  expect(latest.filter(({ decision }) => decision === 'like').length).toBeGreaterThan(225);

  const tiles = (await all('scenes')).flatMap((scene) => scene.tiles);
  expect(tiles).toContainEqual(expect.objectContaining({ figure: 'sales', target: expect.any(Number) }));

  const log = await all('events', '', 'at,actor,type', 'seq');
  const times = log.map(({ at }) => toEpochMs(at));
  expect(times.filter((time, n) => time < times[n - 1]!)).toEqual([]);
  expect(new Set(times.map((time) => Math.floor(time / DAY_MS))).size).toBeGreaterThanOrEqual(90);
  expect(log.filter(({ actor }) => actor === me.id).length).toBeLessThan(40);

  const [held] = await all('evenings', 'status = "released"', '*', '-startsAt');
  const [answer] = await all('swipes', 'source = "evening"', 'at', '-at');
  expect(Math.abs(toEpochMs(answer!.at) - toEpochMs(held!.startsAt))).toBeLessThan(3 * HOUR_MS);

  const [mail] = await all('messages', 'status = "sent" && kind = "pitch"');
  const { links } = await call(owner, MAILBOX_API.open, { message: mail!.id });
  await call(clientFor(url), LINKS_API.view, { secret: links[0]!.split('#')[1]! });

  const [{ id }] = await all('evenings', 'status = "planned"');
  await call(owner, EVENINGS_API.nextRound, { id });
  await eventually(
    async () => expect((await all('seats', `evening = "${id}" && answerA != ""`)).length).toBeGreaterThan(2),
    60_000,
  );

  expect((await snapshot()).head).toBeGreaterThan(head);
  expect(await runCommand(['verify', '--url', url], { MATCHDECK_PASSWORD: password })).toMatchObject({
    code: 0,
  });
  demo.child.kill('SIGTERM');
  expect(await demo.exited).toBe(0);

  const again = serve(args);
  expect(await again.printed(PASSWORD)).toBe(password);
  expect(again.output()).not.toContain('Adding');
}, 900_000);

test('a demo that 0.1.0 made opens whole, goes on, and sends no mail', async () => {
  const data = scratchFolder();
  const { [RECORD]: record, ...files } = unzipSync(
    readFileSync(path.join(ROOT, 'test/fixtures/data-0.1.0.zip')),
  );
  const asMade: AsMade = JSON.parse(strFromU8(record));
  const mail = await startMailServer();
  try {
    // The fixture is a real agency. A demo differed from one by this flag, and by its notes.
    const before = await startServer({ files, folder: data });
    await before.admin.sql.run('UPDATE agency SET sample = true');
    await before.admin.settings.update({ smtp: mail.smtp });
    await before.kill('SIGTERM');
    const notes = { ...OWNER, startedMs: Date.now() - 30 * DAY_MS, finishedSteps: ['matchmakers', 'people'] };
    writeFile(data, 'demo.json', JSON.stringify(notes));

    const demo = serve(['--demo', '--port', '0', '--data', data]);
    const url = await demo.printed(RUNNING_AT);
    const owner = clientFor(url);
    await owner.collection('users').authWithPassword(OWNER.email, OWNER.password);
    const events = () => eventsAfter(owner);
    expect((await events()).slice(0, asMade.events.length)).toMatchObject(asMade.events);
    expect(await owner.collection('profiles').getFullList()).toEqual(
      expect.arrayContaining(
        asMade.rows.profiles.map(({ id, name }) => expect.objectContaining({ id, name })),
      ),
    );
    const { startedMs } = notes;
    await eventually(() =>
      expect(JSON.parse(readFileSync(path.join(data, 'demo.json'), 'utf8'))).toMatchObject({
        startedMs,
        reachedMs: expect.any(Number),
      }),
    );

    const [one, other] = await addPool(owner, ['Anna', 'Ben']);
    await call(owner, INTRODUCTIONS_API.introduce, { match: (await addMatch(owner, one, other)).id });
    await eventually(() =>
      owner.collection('messages').getFirstListItem(`profile = "${one}" && status = "sent"`),
    );
    expect(mail.inbox).toEqual([]);
    expect(demo.output()).not.toMatch(/Adding|left out|waiting/);
    expect(await runCommand(['verify', '--url', url])).toMatchObject({ code: 0 });
  } finally {
    await mail.stop();
  }
});

test('a folder with an agency that the demo did not make is refused', async () => {
  const data = scratchFolder();
  writeFile(data, 'data.db', '');
  expectRefusal(await runCommand(['serve', '--demo', '--port', '0', '--data', data]), /holds a real agency/);
});
