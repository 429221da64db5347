import ICAL from 'ical.js';
import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { DIARY_API, feedAddress } from '@/protocol/diary';
import { call } from '@/protocol/endpoint';
import { addMatch } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPool } from '../support/guests';
import { refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { tracesIn } from '../support/traces';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ settableClock: true });
  await rows('agency').update(AGENCY_ID, { timeZone: 'America/New_York' });
  // New York's clocks go forward on 9 March 2031.
  server.setClock('2031-03-05T12:00:00Z');
});
afterAll(() => server.stop());

const rows = (name: string) => server.owner.collection(name);
const idOf = (client: PocketBase) => client.authStore.record!.id;

async function subscribe(colleague: PocketBase, everyone = false) {
  const { id, secret } = await call(colleague, DIARY_API.issueFeed, { everyone });
  const address = feedAddress(server.url, secret);
  const text = async () => (await fetch(address)).text();
  const entries = async () =>
    new ICAL.Component(ICAL.parse(await text()))
      .getAllSubcomponents('vevent')
      .map((component) => new ICAL.Event(component))
      .map(({ startDate, summary, uid }) => ({ line: `${startDate.toString()} ${summary}`, uid }))
      .sort((a, b) => a.line.localeCompare(b.line));
  return { id, secret, address, text, entries, status: async () => (await fetch(address)).status };
}

test('a feed has their appointments, dates and evenings at the right moment, and no text but card names', async () => {
  const maria = await server.addUser('matchmaker');
  const [anna, ben, cleo, dan] = await addPool(server.owner, ['Anna', 'Ben', 'Cleo', 'Dan']);
  await rows('profiles').update(ben, { cardName: 'Ben; x,\\\r\nEND:VEVENT' });
  await rows('customers').create({ profile: anna, matchmaker: idOf(maria) });
  const task = (due: string, time: string, more = {}) =>
    rows('tasks').create({ title: 'Ask Anna Surname', due, time, assignee: idOf(maria), ...more });
  const moved = await task('2031-03-08', '09:00', { profile: anna });
  await task('2031-03-09', '02:30');
  await task('2031-03-09', '09:00');
  await task('2031-03-09', '');
  await task('2031-03-10', '09:00', { assignee: idOf(server.owner) });
  await task('2030-03-10', '09:00');
  const book = async (a: string, b: string, dateAt: string) => {
    const match = await addMatch(server.owner, a, b);
    await match.update({ stage: 'introduced' });
    await match.update({ dateAt, datePlace: 'At Anna Surname’s' });
    return match;
  };
  await book(anna, ben, '2031-03-11T23:00:00Z');
  await book(cleo, dan, '2031-03-12T23:00:00Z');
  await (await book(anna, dan, '2031-03-13T23:00:00Z')).update({ stage: 'ended', endReason: 'other' });
  await rows('evenings').create({
    name: 'For Surname',
    place: 'Surname Hall',
    startsAt: '2031-03-14T23:00:00Z',
  });

  const [own, all] = [await subscribe(maria), await subscribe(server.owner, true)];
  const names = anna < ben ? 'Anna and Ben; x,\\ END:VEVENT' : 'Ben; x,\\ END:VEVENT and Anna';
  const entries = await own.entries();
  expect(entries.map(({ line }) => line)).toEqual([
    '2031-03-08T14:00:00Z Appointment: Anna',
    '2031-03-09T07:30:00Z Appointment',
    '2031-03-09T13:00:00Z Appointment',
    `2031-03-11T23:00:00Z Date: ${names}`,
    '2031-03-14T23:00:00Z Evening',
  ]);
  expect(await all.entries()).toHaveLength(7);
  const text = await all.text();
  expect(text).toContain('Ben\\; x\\,\\\\ END:VEVENT');
  expect(text).not.toMatch(/Surname|private/);
  expect((await fetch(own.address)).headers.get('Content-Type')).toBe('text/calendar; charset=utf-8');

  await rows('tasks').update(moved.id, { time: '10:15' });
  expect((await own.entries())[0]).toEqual({
    uid: entries[0].uid,
    line: '2031-03-08T15:15:00Z Appointment: Anna',
  });
});

test('a secret is in no file of the server, whatever became of the request', async () => {
  const feed = await subscribe(await server.addUser('viewer'));
  expect(await feed.status()).toBe(200);
  await fetch(feed.address, { method: 'PROPFIND' });
  await rows('diaryFeeds').delete(feed.id);
  expect(await feed.status()).toBe(404);
  expect((await fetch(feedAddress(server.url, ''))).status).toBe(404);
  // Lines are stored in the order of their requests.
  await fetch(`${server.url}/api/witness`);
  await eventually(async () =>
    expect((await server.admin.logs.getList(1, 1, { filter: 'message ~ "witness"' })).items).toHaveLength(1),
  );
  expect(tracesIn(server.data, [feed.secret.toLowerCase()])).toEqual([]);
});

test('a feed ends for good when it is replaced, revoked or its colleague loses access, through a restore too', async () => {
  const colleagues = [];
  for (let count = 0; count < 6; count += 1) colleagues.push(await server.addUser('matchmaker'));
  const [renewing, revoking, disabled, demoted, deleted, staying] = colleagues;
  const feeds = await Promise.all(colleagues.map((one) => subscribe(one)));
  await server.admin.backups.create('subscribed.zip');

  await subscribe(renewing);
  expect((await refusal(staying.collection('diaryFeeds').delete(feeds[1].id))).status).toBe(404);
  await revoking.collection('diaryFeeds').delete(feeds[1].id);
  for (const change of [true, false]) await rows('users').update(idOf(disabled), { disabled: change });
  for (const role of ['', 'matchmaker']) await rows('users').update(idOf(demoted), { role });
  await rows('users').delete(idOf(deleted));
  await rows('users').update(idOf(staying), { role: 'viewer' });
  const statuses = () => Promise.all(feeds.map((feed) => feed.status()));
  expect(await statuses()).toEqual([404, 404, 404, 404, 404, 200]);

  expect(await server.run('restore', 'subscribed.zip')).toMatchObject({ code: 0 });
  expect(await statuses()).toEqual([404, 404, 404, 404, 404, 200]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
