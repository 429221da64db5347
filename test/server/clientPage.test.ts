import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newId } from '@/domain/ids';
import { DAY_MS, HOUR_MS, toInstant } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { EXPIRED_LINK, LINKS_API } from '@/protocol/links';
import { PRIVACY_API } from '@/protocol/privacy';
import { act, addMatch, addPackage, day } from '../support/desk';
import { addPool, issueLink } from '../support/guests';
import { type MailServer, startMailServer } from '../support/mailServer';
import { JPEG, PIXEL } from '../support/pixel';
import { consent } from '../support/ranking';
import { eventsAfter, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { tracesIn } from '../support/traces';

let server: TestServer;
let mail: MailServer;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp });
});
afterAll(() => Promise.all([server.stop(), mail.stop()]));

async function linkOf(profile: string) {
  const { id, secret } = await issueLink(server.owner, profile);
  const call = (route: keyof typeof LINKS_API, body: object = {}) =>
    server.guest.send(LINKS_API[route].path, { method: 'POST', body: { secret, ...body } });
  return {
    id,
    call,
    upload: (bytes: Uint8Array = JPEG, sent = newId()) =>
      call('upload', { id: sent, file: new File([Buffer.from(bytes)], 'me.jpg') }),
    expire: (daysAgo = 1) =>
      server.admin.collection('links').update(id, { expiresAt: toInstant(Date.now() - daysAgo * DAY_MS) }),
  };
}

const post = (path: string, body: object = {}) =>
  server.owner.send(`/api/matchdeck/${path}`, { method: 'POST', body });
const edit = (id: string, values: object) => server.owner.collection('profiles').update(id, values);
const read = (id: string) => server.owner.collection('profiles').getOne(id);
const rowsOf = (name: string, profile: string) =>
  server.owner.collection(name).getFullList({ filter: `profile = "${profile}"`, sort: 'created' });
const approve = ({ id }: { id: string }) => post('requests/approve', { request: id });
const reasonOf = async (request: Promise<unknown>) => (await refusal(request)).message;
const withdrawn = (purpose: string) => ({ consent: consent(false, [purpose], '2021-01-01') });

async function introduce(a: string, b: string) {
  const match = await addMatch(server.owner, a, b);
  await match.update({ stage: 'introduced' });
  return match;
}

describe('contacts and dates', () => {
  test('show once staff have released them, and a later number does not', async () => {
    const [anna, ben] = await addPool(server.owner, ['Anna', 'Ben']);
    const link = await linkOf(anna);
    const unmatched = await link.call('view');
    const match = await addMatch(server.owner, anna, ben);
    expect(await link.call('view')).toEqual(unmatched);

    const date = { at: toInstant(Date.now() + DAY_MS), place: 'Café Sample' };
    await match.update({ stage: 'introduced' });
    await match.update({ dateAt: date.at, datePlace: date.place });
    const page = await link.call('view');
    const shown = { match: match.id, firstName: 'Ben', email: 'ben@private.example', date };
    expect(page.introductions).toEqual([{ ...shown, phone: '+49 30 5550199' }]);
    expect(JSON.stringify(page)).not.toMatch(/Surname|detective|budget/);
    await edit(ben, { phone: '+49 30 5550100' });
    expect((await link.call('view')).introductions).toEqual([{ ...shown, phone: '' }]);
  });

  test('leave out an address that came with a merge', async () => {
    const [uma, vic, victor, wanda, wendy] = await addPool(server.owner, [
      'Uma',
      'Vic',
      'Victor',
      'Wanda',
      'Wendy',
    ]);
    const link = await linkOf(uma);
    await introduce(uma, vic);
    await introduce(uma, wanda);
    await call(server.owner, PRIVACY_API.merge, { survivor: victor, twin: vic });
    await call(server.owner, PRIVACY_API.merge, { survivor: wanda, twin: wendy });
    expect((await link.call('view')).introductions).toMatchObject([
      { email: 'wanda@private.example', phone: '+49 30 5550199' },
      { email: '', phone: '+49 30 5550199' },
    ]);
  });

  test('go with a withdrawal, a suspension, a block, a no, an ending and an erasure', async () => {
    const names = [
      'Stays',
      'Sharing',
      'Left',
      'Suspended',
      'Archived',
      'Blocks',
      'Blocked',
      'No',
      'Ended',
      'Erased',
    ];
    const [cleo, ...men] = await addPool(server.owner, ['Cleo', ...names], { phone: '' });
    const matches = await Promise.all(men.map((man) => introduce(cleo, man)));
    const link = await linkOf(cleo);
    expect((await link.call('view')).introductions).toHaveLength(names.length);
    await edit(men[1], withdrawn('sharing'));
    await (await linkOf(men[2])).call('withdraw', { purpose: 'matchmaking' });
    await edit(men[3], { status: 'suspended' });
    await edit(men[4], { status: 'archived' });
    await edit(men[5], { neverIntroduce: [cleo] });
    await edit(cleo, { neverIntroduce: [men[6]] });
    await post('ingest', { swipes: [{ swiper: men[7], target: cleo, decision: 'pass' }] });
    await matches[8].update({ stage: 'ended', endReason: 'other' });
    await post(`profiles/${men[9]}/erase`);
    expect((await link.call('view')).introductions).toMatchObject([{ firstName: 'Stays' }]);
  });

  test('stay out of sight for history, until staff book a date', async () => {
    const [dora, , finn] = await addPool(server.owner, ['Dora', 'Emil', 'Finn']);
    const [earlier, later] = [-HOUR_MS, DAY_MS].map((ms) => new Date(Date.now() + ms).toISOString());
    const rows = `a_ref,b_ref,introducedAt,dateAt\ndora@private.example,emil@private.example,${earlier},${later}\n`;
    writeFileSync(join(server.data, 'history.csv'), rows);
    const { stdout } = await server.run('import', 'matches', join(server.data, 'history.csv'), '--json');
    expect(JSON.parse(stdout)).toMatchObject({ created: 1 });
    const typedIn = await addMatch(server.owner, dora, finn);
    await typedIn.update({ stage: 'introduced', introducedAt: toInstant(Date.now() - 30 * DAY_MS) });
    const link = await linkOf(dora);
    expect((await link.call('view')).introductions).toEqual([]);
    await typedIn.update({ dateAt: later });
    expect((await link.call('view')).introductions).toMatchObject([
      { firstName: 'Finn', email: '', phone: '', date: { place: '' } },
    ]);
  });
});

test('a pause becomes a hold for a customer, and pauses anyone else', async () => {
  const [gia, hal] = await addPool(server.owner, ['Gia', 'Hal']);
  const mia = (await server.addUser('matchmaker', 'Mia')).authStore.record!.id;
  await act(server.owner, 'sell', {
    profile: gia,
    package: (await addPackage(server.owner)).id,
    matchmaker: mia,
  });
  const [hers, his] = [await linkOf(gia), await linkOf(hal)];
  for (const until of ['', day(), day(400)])
    expect(await reasonOf(hers.call('pause', { until }))).toMatch(/until/);
  await hers.call('pause', { until: day(5) });
  const [replaced] = await rowsOf('requests', gia);
  await hers.call('pause', { until: day(10), note: 'Travelling' });
  expect(await hers.call('view')).toMatchObject({
    waiting: { pause: true },
    standing: { introductionsLeft: 6, paused: false, matchmaker: { name: 'Mia', email: 'mia@example.com' } },
  });
  expect(await reasonOf(approve(replaced))).toMatch(/newer one/);
  await approve((await rowsOf('requests', gia))[0]);
  expect(await rowsOf('holds', gia)).toMatchObject([
    { startsOn: day(), endsOn: day(10), reason: 'Travelling' },
  ]);
  expect(await hers.call('view')).toMatchObject({ waiting: { pause: false }, standing: { paused: true } });

  await his.call('pause');
  const [request] = await rowsOf('requests', hal);
  await edit(hal, { status: 'suspended' });
  expect(await reasonOf(approve(request))).toMatch(/suspended/);
  await edit(hal, { status: 'active' });
  await approve(request);
  expect((await read(hal)).status).toBe('paused');
});

test('answers reach neither the log nor the profile until they are approved', async () => {
  const questions = server.owner.collection('customFields');
  await questions.create({ name: 'Pet', options: ['Cat', 'Dog'], onJoinForm: true });
  await questions.create({ name: 'Net worth' });
  const [ida] = await addPool(server.owner, ['Ida'], { custom: { 'Net worth': 'High' } });
  const link = await linkOf(ida);
  expect((await link.call('view')).questions).toMatchObject([{ name: 'Pet', answered: false }]);
  for (const sent of [
    { custom: { Pet: 'Fish' } },
    { custom: { 'Net worth': '1' } },
    { smoking: 'x' },
    { email: 'a@b.example' },
  ])
    expect((await refusal(link.call('complete', sent))).status).toBe(400);

  await link.call('complete', { occupation: 'Bellfounder', city: '', summary: 'Mine', status: 'paused' });
  await link.call('complete', { occupation: '', custom: { Pet: 'Cat' } });
  expect(
    JSON.stringify([await eventsAfter(server.owner), await read(ida), await link.call('view')]),
  ).not.toContain('Bellfounder');
  const before = await read(ida);
  await approve((await rowsOf('requests', ida))[0]);
  expect(await read(ida)).toEqual({
    ...before,
    occupation: 'Bellfounder',
    custom: { 'Net worth': 'High', Pet: 'Cat' },
  });
});

test('a person makes 30 requests a day, and can still withdraw', async () => {
  const [jo] = await addPool(server.owner, ['Jo']);
  const link = await linkOf(jo);
  for (let count = 0; count < 30; count += 1) await link.call('pause', { note: `${count}` });
  expect((await refusal(link.call('pause', { note: 'More' }))).status).toBe(429);
  await link.call('withdraw', { purpose: 'sharing' });
  await link.call('withdraw', { purpose: 'sharing' });
  expect((await link.call('view')).consents).toEqual(['matchmaking']);
  await link.call('withdraw', { purpose: 'matchmaking' });
  expect((await refusal(link.call('view'))).status).toBe(410);
  expect(await rowsOf('requests', jo)).toMatchObject([{ purpose: 'sharing' }, { purpose: 'matchmaking' }]);
});

const filesOf = (profile: string) =>
  readdirSync(join(server.data, 'storage'), { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.includes(profile) && path.endsWith('.jpg'),
  );

test('photos wait within their limits, and a declined one leaves no file', async () => {
  const [kim] = await addPool(server.owner, ['Kim']);
  const link = await linkOf(kim);
  const vast = Buffer.from(JPEG);
  vast.writeUInt16BE(2001, vast.indexOf('ffc0', 0, 'hex') + 5);
  expect(await reasonOf(link.upload(vast))).toMatch(/2000 pixels/);
  expect(await reasonOf(link.upload(PIXEL))).toMatch(/JPEG/);
  expect(await reasonOf(link.upload(JPEG.subarray(0, JPEG.indexOf('ffda', 0, 'hex'))))).toMatch(/damaged/);
  expect(await reasonOf(link.upload(Buffer.concat([JPEG], 2 * 1024 * 1024 + 1)))).toMatch(/2 MB/);

  const id = newId();
  await Promise.all([link.upload(JPEG, id), link.upload(JPEG, id)]);
  expect(filesOf(kim)).toHaveLength(1);
  await Promise.allSettled(Array.from({ length: 7 }, () => link.upload()));
  const [kept, ...declined] = await rowsOf('requests', kim);
  expect([declined.length, filesOf(kim).length, (await read(kim)).photos]).toEqual([5, 6, []]);
  await approve(kept);
  const { photos, waitingPhotos } = await post(`profiles/${kim}/disclose`);
  expect([photos, waitingPhotos.sort()]).toEqual([[kept.photo], declined.map(({ id }) => id).sort()]);
  for (const request of declined) await server.owner.collection('requests').delete(request.id);
  expect([filesOf(kim).length, (await read(kim)).photos]).toEqual([1, [kept.photo]]);
});

test('what waits follows a merge, and goes with an erasure', async () => {
  const [lea, twin] = await addPool(server.owner, ['Lea', 'Leah'], { phone: '' });
  const link = await linkOf(twin);
  await link.upload();
  await link.call('complete', { bio: 'I breed axolotls.' });
  await link.call('pause', { note: 'Off to Ouagadougou' });
  await call(server.owner, PRIVACY_API.merge, { survivor: lea, twin });
  expect([(await rowsOf('requests', lea)).length, filesOf(lea).length]).toEqual([3, 1]);
  expect(tracesIn(server.data, ['axolotls'])).not.toEqual([]);
  await post(`profiles/${lea}/erase`);
  expect([tracesIn(server.data, ['axolotls', 'ouagadougou']), filesOf(lea), filesOf(twin)]).toEqual([
    [],
    [],
    [],
  ]);
  expect((await server.run('verify')).code).toBe(0);
});

describe('an expired link', () => {
  test('has a new one mailed, once a day and three times in all', async () => {
    const [mo] = await addPool(server.owner, ['Mo']);
    const link = await linkOf(mo);
    await link.expire();
    expect(await refusal(link.call('view'))).toMatchObject({ status: 410, message: EXPIRED_LINK });
    await Promise.all([1, 2, 3].map(() => link.call('renew')));
    const [, secret] = (await mail.linkTo('mo@')).split('#');
    expect((await link.call('view', { secret })).firstName).toBe('Mo');
    expect(await rowsOf('messages', mo)).toHaveLength(1);
    for (const days of [1, 2, 3, 4]) {
      server.setClock(Date.now() + days * (DAY_MS + HOUR_MS));
      await link.call('renew');
    }
    server.setClock(Date.now());
    expect(await rowsOf('messages', mo)).toHaveLength(3);
  });

  test('says the same whatever became of its holder, and offers nothing after a revocation', async () => {
    const [ned, ola, pia] = await addPool(server.owner, ['Ned', 'Ola', 'Pia']);
    const [suspended, revoked, older, ancient, live] = await Promise.all(
      [ned, ola, ola, pia, pia].map(linkOf),
    );
    await Promise.all([
      suspended.expire(),
      older.expire(),
      ancient.expire(91),
      edit(ned, { status: 'suspended' }),
    ]);
    await server.owner.collection('links').delete(revoked.id);
    expect(await reasonOf(suspended.call('view'))).toBe(EXPIRED_LINK);
    for (const link of [revoked, older, ancient])
      expect(await reasonOf(link.call('view'))).toMatch(/no longer valid/);
    for (const link of [suspended, revoked, older, ancient, live])
      expect(await link.call('renew')).toEqual({ received: true });
    for (const person of [ned, ola, pia]) expect(await rowsOf('messages', person)).toEqual([]);
  });
});
