import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { newId } from '@/domain/ids';
import { ERASURE_LIST } from '@/domain/privacy/requests';
import { pathOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { addCustomer, addMatch, addPackage } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPeople, eventsAfter, refusal, swipe } from '../support/records';
import { runCommand, startServer, type TestServer } from '../support/server';
import { markedPhoto, tracesIn } from '../support/traces';

const JON = {
  name: 'Jon QzxQzxname',
  email: 'qzxqzxmail@example.com',
  phone: '0171 9081726',
  ref: 'qzxqzxref',
  city: 'QzxQzxcity',
  bio: 'QzxQzxbio '.repeat(900),
  tags: ['qzxqzxtag'],
  custom: { Pet: 'QzxQzxpet' },
};
const MARKERS = ['qzxqzx', '9081726', '6271809'];

let server: TestServer;
let jon: string;
let anna: Awaited<ReturnType<typeof addCustomer>>;
let deletedNote: string;

const post = (route: string, body?: object) => server.owner.send(route, { method: 'POST', body });
const erase = (profile: string) => post(pathOf(PRIVACY_API.erase, { id: profile }));
const add = (name: string, values: object) => server.owner.collection(name).create(values);
const update = (name: string, id: string, values: object) => server.owner.collection(name).update(id, values);
const traces = (markers = MARKERS) => tracesIn(server.data, markers);

beforeAll(async () => {
  server = await startServer();
  const { owner } = server;
  const sale = { package: (await addPackage(owner, { creditRule: 'contacts released' })).id };
  const customer = await addCustomer(owner, 'Jon QzxQzxoldname', sale);
  jon = customer.profile;
  const stored = await update('profiles', jon, { ...JON, photos: markedPhoto('qzxqzxphoto') });
  const token = await owner.files.getToken();
  await fetch(owner.files.getURL(stored, stored.photos[0], { token, thumb: '96x96' }));
  anna = await addCustomer(owner, 'Anna Keller', sale);
  await update('profiles', anna.profile, { email: 'anna@example.com' });
  const [twin, admirer] = await addPeople(owner, [
    'Jonny QzxQzxtwin',
    { name: 'Ida', neverIntroduce: [jon] },
  ]);
  await addPeople(owner, 300);
  await update('profiles', twin, { photos: markedPhoto('qzxqzxtwinphoto') });
  await add('notes', { profile: twin, text: 'QzxQzxtwinnote' });
  await post(PRIVACY_API.merge.path, { survivor: jon, twin });

  deletedNote = (await add('notes', { profile: jon, text: 'QzxQzxdeleted' })).id;
  await owner.collection('notes').delete(deletedNote);
  await add('notes', { profile: jon, text: 'QzxQzxnote: asked for Anna Keller, anna@example.com' });
  await add('notes', { profile: anna.profile, text: 'Found JON QZXQZXNAME too formal' });
  await add('tasks', { title: 'Ring 0171 9081726 back' });
  await swipe(owner, admirer, jon, 'pass', { reason: 'QzxQzxprivate reason' });
  const match = await addMatch(owner, anna.profile, jon);
  await match.update({ stage: 'introduced' });
  await add('feedback', { match: match.id, profile: jon, verdict: 'keen', comment: 'QzxQzxown words' });
  await add('feedback', {
    match: match.id,
    profile: anna.profile,
    verdict: 'not keen',
    comment: 'QzxQzxprivate',
  });
  await match.update({ stage: 'ended', endReason: 'other', endNote: 'QzxQzxprivate ending' });
  await add('ledger', {
    customer: anna.id,
    kind: 'returned',
    partner: jon,
    reason: 'QzxQzxprivate rudeness',
  });
  await update('agency', (await server.snapshot()).agency.id, { joinOpen: true });
  const applicant = {
    id: newId(),
    name: 'QzxQzxapplicant',
    email: JON.email,
    birthDate: '1980-01-01',
    matchmaking: true,
  };
  await server.guest.send('/api/matchdeck/join', { method: 'POST', body: applicant });
  await server.admin.backups.create('before.zip');
});
afterAll(() => server.stop());

test('the download has all that is theirs, nothing private to another, and is logged', async () => {
  const dossier = await post(pathOf(PRIVACY_API.disclose, { id: jon }));
  const text = JSON.stringify(dossier);
  expect(dossier.profile).toMatchObject({ ...JON, bio: JON.bio.trim() });
  expect(dossier.photos).toHaveLength(2);
  for (const own of [
    'QzxQzxoldname',
    'QzxQzxtwin"',
    'QzxQzxtwinnote',
    'QzxQzxown',
    'QzxQzxdeleted',
    'QzxQzxapplicant',
    '"with":"Anna"',
  ])
    expect(text).toContain(own);
  for (const other of ['QzxQzxprivate', 'Keller', 'anna@', 'not keen', '"pass"', 'Ida', anna.profile])
    expect(text).not.toContain(other);
  expect((await eventsAfter(server.owner)).at(-1)).toMatchObject({
    type: 'disclosure.created',
    people: [jon],
    actor: server.owner.authStore.record!.id,
  });
});

test('when an erasure answers, no byte of the person is left, and the rest stands', async () => {
  const { owner } = server;
  const before = await anna.read();
  await owner.collection('profiles').getList(1, 1, { filter: `email = "${JON.email}"` });
  await eventually(async () => expect(traces().join()).toContain('auxiliary.db'));
  await owner.collection('profiles').getList(1, 1, { filter: `city = "${JON.city}"` });
  expect(traces().join()).toMatch(/storage.*qzxqzx/);

  const slow = request(`${server.url}/api/matchdeck/search?for=${JON.email}`, {
    method: 'POST',
    headers: { Authorization: owner.authStore.token, Expect: '100-continue' },
  });
  await once(slow, 'continue');

  await erase(jon);

  expect(traces([...MARKERS, 'thumbs_'])).toEqual([]);
  expect(before).toMatchObject({ granted: 6, used: 1, returned: 1 });
  expect(await anna.read()).toEqual(before);
  expect(await owner.collection('ledger').getFullList()).toHaveLength(3);
  expect(await owner.collection('notes').getFullList()).toMatchObject([
    { text: 'Found [erased] too formal' },
  ]);
  expect((await owner.collection('profiles').getFirstListItem('name = "Ida"')).neverIntroduce).toEqual([]);
  expect((await post('/api/matchdeck/search', { text: 'formal' })).items).toMatchObject([
    { id: anna.profile },
  ]);
  expect((await server.snapshot()).totals).toMatchObject({
    profiles: 302,
    customers: 1,
    swipes: 0,
    matches: 0,
  });
  const { events } = await owner.send('/api/matchdeck/history', {
    query: { person: jon, types: 'note.created' },
  });
  expect(events.map(({ data }: { data: unknown }) => data)).toEqual([null, null, null]);
  expect((await owner.send('/api/matchdeck/replay', { query: { at: Date.now() } })).totals.profiles).toBe(
    302,
  );
  expect(await post(PRIVACY_API.erasedRecords.path, { ids: [deletedNote, anna.id] })).toEqual({
    ids: [deletedNote],
  });
  expect(await server.run('verify')).toMatchObject({ code: 0 });

  // A request that was under way all along is logged only now.
  await once(slow.end('{'), 'response');
  slow.destroy();
  await eventually(() =>
    server.admin.logs
      .getList(1, 1, { filter: 'message ~ "matchdeck/search" && data.status = 400' })
      .then(({ items }) => expect(items).toHaveLength(1)),
  );
  expect(traces()).toEqual([]);
  const aboutJon = await server.admin.logs.getList(1, 50, { filter: `message ~ "${jon}"` });
  expect(aboutJon.items.map(({ message }) => message)).toEqual([
    `POST ${pathOf(PRIVACY_API.erase, { id: jon })}`,
  ]);
});

test('erasing again changes nothing, and an unknown id is refused', async () => {
  const { head } = await server.snapshot();
  await erase(jon);
  expect((await refusal(erase('nobody000000000'))).status).toBe(404);
  expect((await server.snapshot()).head).toBe(head);
});

test('someone who was deleted the ordinary way can be erased, and a namesake keeps their name', async () => {
  const [gone, namesake] = await addPeople(server.owner, [{ name: 'Kim Lee', bio: 'Wvybio' }, 'Kim Lee']);
  await add('notes', { profile: gone, text: 'Wvynote' });
  const { id } = await add('notes', { profile: namesake, text: 'Kim Lee rows' });
  await server.owner.collection('profiles').delete(gone);
  expect(traces(['wvybio', 'wvynote'])).not.toEqual([]);
  await erase(gone);
  expect(traces(['wvybio', 'wvynote'])).toEqual([]);
  expect((await server.owner.collection('notes').getOne(id)).text).toBe('Kim Lee rows');
});

test('other spellings and earlier copies go, from downloads too, and those with similar names stay whole', async () => {
  const { owner } = server;
  const maria = { name: 'Maria Wvygarcía', email: 'ann@wvy.example', phone: '+49 171 5550123' };
  const [undone] = await addPeople(owner, [{ ...maria, bio: 'Wvycopy' }]);
  await owner.collection('profiles').delete(undone);
  const [gone, twin, lopez, friend] = await addPeople(owner, [
    maria,
    'Mia Wvymaiden',
    { name: 'Maria Wvygarcia Lopez', email: 'jo.ann@wvy.example' },
    { name: 'Tom Friend', occupation: 'Driver of MARIA WVYGARCIA', interests: ['Mia Wvymaiden'] },
  ]);
  await post(PRIVACY_API.merge.path, { survivor: gone, twin });
  await swipe(owner, friend, gone, 'like');
  const others = 'Maria Wvygarcia Lopez, jo.ann@wvy.example';
  const text = `Mia Wvymaiden, 0171 555 01 23, ann@wvy.example; ${others}`;
  const note = await add('notes', { profile: friend, text });
  const download = async (id: string) => JSON.stringify(await post(pathOf(PRIVACY_API.disclose, { id })));
  expect(await download(friend)).not.toMatch(/wvygarc|wvymaiden|wvy\.example|555 01/i);
  expect(await download(lopez)).toContain('Maria Wvygarcia Lopez');

  await erase(gone);

  expect((await owner.collection('notes').getOne(note.id)).text).toBe(
    `[erased], [erased], [erased]; ${others}`,
  );
  expect((await owner.collection('profiles').getOne(friend)).occupation).toBe('Driver of [erased]');
  expect(traces(['wvycopy', 'wvymaiden', '5550123', '555 01 23', 'of maria wvy'])).toEqual([]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('every text field is searched for mentions, or is known to hold none', async () => {
  const idsAndCodes = `id by profile other twin about author partner enteredBy issuedBy proposedBy assignee package
    neverIntroduce kind status list format layout columns theme timeZone phoneRegion verdict verdictA verdictB
    endReason endedFrom colour user key details pitchedBy profiles.availability suggestions.first
    suggestions.candidateAnswer requests.photo requests.purpose`;
  const dates = `birthDate termStart termEnd lastIntroduction nextDue riskFrom holdUntil startsOn endsOn date due
    feedbackDue openingHours snoozedUntil requests.until`;
  const whoTheRowIs = `profiles.ref profiles.name profiles.sortName profiles.sortCity profiles.cardName profiles.email profiles.phone
    users.name users.username`;
  const settings = `agency.name agency.joinNotice agency.dateFormat agency.units customFields.name customFields.type
    agency.joinSites displays.name imports.targets webhooks.url webhooks.types webhooks.cause`;
  const leadsAndMoney = `customers.leadStage customers.lostReason customers.leadOn customers.decidedOn tasks.time
    agency.currency sales.matchmaker sales.soldOn instalments.dueOn payments.matchmaker payments.sale
    payments.method payments.corrects customers.earlierEnquiries matches.earlierDates`;
  const wall = `agency.startingSet scenes.ticker scenes.replaces displays.scenes displays.slots figure period
    evenings.displays`;
  const exempt = new Set(
    [idsAndCodes, dates, leadsAndMoney, whoTheRowIs, settings, wall].join(' ').split(/\s+/),
  );
  const schema = await server.admin.collections.getFullList();
  const overlooked = COLLECTION_NAMES.flatMap((collection) =>
    schema
      .find(({ name }) => name === collection)!
      .fields.filter(({ type, hidden }) => ['text', 'editor', 'json'].includes(type) && !hidden)
      .filter(({ name }) => !exempt.has(name) && !COLLECTIONS[collection].freeText.includes(name as never))
      .map(({ name }) => `${collection}.${name}`),
  );
  expect(overlooked.filter((field) => !exempt.has(field))).toEqual([]);
});

test('an older backup does not bring them back', async () => {
  expect(await server.run('restore', 'before.zip')).toMatchObject({ code: 0 });
  expect((await server.snapshot()).totals).toMatchObject({ profiles: 302, matches: 0 });
  expect((await refusal(server.owner.collection('profiles').getOne(jon))).status).toBe(404);
  expect(traces()).toEqual([]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('nor does it in an empty folder that was given the list', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'matchdeck-test-'));
  copyFileSync(path.join(server.data, ERASURE_LIST), path.join(folder, ERASURE_LIST));
  const { code } = await runCommand([
    'restore',
    path.join(server.data, 'backups/before.zip'),
    '--data',
    folder,
  ]);
  const found = tracesIn(folder, [...MARKERS, 'anna keller']);
  rmSync(folder, { recursive: true });
  expect([code, found]).toEqual([0, ['data.db: anna keller']]);
});

test('a later import skips them, however the phone is spelled', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'matchdeck-test-'));
  const file = path.join(folder, 'people.csv');
  writeFileSync(
    file,
    'name,email,phone\nA,QZXQZXmail@example.com,\nB,,+49 171 908-1726\nC,new@example.com,\n',
  );
  const { stdout } = await server.run('import', 'profiles', file, '--json');
  rmSync(folder, { recursive: true });
  const { created, warnings } = JSON.parse(stdout);
  expect(created).toBe(1);
  expect(JSON.stringify(warnings).match(/\w+ was erased/g)).toEqual(['email was erased', 'phone was erased']);
});
