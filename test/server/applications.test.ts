import { readdirSync } from 'node:fs';
import path from 'node:path';
import { AGENCY_ID } from '@/domain/agency';
import { addDays } from '@/domain/time';
import { APPLICATIONS_API, MOST_WAITING_APPLICATIONS } from '@/protocol/applications';
import { application } from '../support/guests';
import { JPEG, PIXEL } from '../support/pixel';
import { consent, turning } from '../support/ranking';
import { addPeople, eventsAfter, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;

beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const join = (body: object) => server.guest.send(APPLICATIONS_API.join.path, { method: 'POST', body });
const queue = () => server.owner.collection('applications').getFullList();
const accept = (body: object) => server.owner.send(APPLICATIONS_API.accept.path, { method: 'POST', body });

test('the form is closed until an owner opens it', async () => {
  expect(await server.guest.send(APPLICATIONS_API.join.path, {})).toEqual({ open: false });
  expect((await refusal(join(application()))).status).toBe(409);
  await server.owner
    .collection('agency')
    .update(AGENCY_ID, { joinOpen: true, joinNotice: 'We keep it a year.' });
  expect(await server.guest.send(APPLICATIONS_API.join.path, {})).toMatchObject({
    open: true,
    notice: 'We keep it a year.',
  });
});

test.each([
  ['matchmaking', { matchmaking: undefined }],
  ['matchmaking', { matchmaking: 'false' }],
  ['birthDate', { birthDate: addDays(turning(18), 2) }],
  ['birthDate', { birthDate: '' }],
  ['email', { email: 'nora' }],
  ['bio', { bio: 'x'.repeat(2001) }],
])('a bad %s is refused, and nothing is stored', async (field, answers) => {
  const { head } = await server.snapshot();
  expect(Object.keys((await refusal(join(application(answers)))).response.data)).toEqual([field]);
  expect([await queue(), (await server.snapshot()).head]).toEqual([[], head]);
});

test('a rejected applicant leaves nothing in the queue, the pool or the log', async () => {
  const sent = application();
  await join(sent);
  await join(sent);
  expect(await queue()).toMatchObject([{ answers: { name: 'Nora Applicant' } }]);
  await server.owner.collection('applications').delete(sent.id);
  expect([await queue(), (await server.snapshot()).totals.profiles]).toEqual([[], 0]);
  expect(JSON.stringify(await eventsAfter(server.owner))).not.toMatch(/\bnora\b/i);
});

test('accepting makes one profile, with the consent as it was given and no field that was not asked', async () => {
  const sent = application({ status: 'suspended', tags: ['vip'], seeking: ['man'] });
  await join(sent);
  const [{ answers }] = await queue();
  const { profile } = await accept({ application: sent.id });
  expect(await server.owner.collection('profiles').getOne(profile)).toMatchObject({
    name: sent.name,
    seeking: ['man'],
    status: 'active',
    tags: [],
    consent: [{ purpose: 'matchmaking', given: true, source: 'Join form', at: answers.consent[0].at }],
  });
  expect((await refusal(accept({ application: sent.id }))).status).toBe(400);
  const found = await server.owner.send('/api/matchdeck/search', { method: 'POST', body: { text: 'nora' } });
  expect(found.items).toMatchObject([{ id: profile }]);
});

test('someone known gets the same reply, and accepting only fills their gaps', async () => {
  const email = 'known@applicant.example';
  const [profile] = await addPeople(server.owner, [{ name: 'Known Sample', email, city: 'Bonn' }]);
  const sent = application({ email, city: 'Kiel', occupation: 'Pilot', sharing: true });
  expect(await join(sent)).toEqual(await join(application({ email: 'stranger@applicant.example' })));
  await accept({ application: sent.id, profile });
  expect(await server.owner.collection('profiles').getOne(profile)).toMatchObject({
    name: 'Known Sample',
    city: 'Bonn',
    occupation: 'Pilot',
    birthYear: Number(sent.birthDate.slice(0, 4)),
    consent: [{ purpose: 'matchmaking' }, { purpose: 'sharing' }],
  });
  expect((await server.run('verify')).code).toBe(0);
});

test('what differs is kept in a note, and the form overturns no withdrawal', async () => {
  const [profile] = await addPeople(server.owner, [
    { name: 'Nora Applicant', phone: '111', city: 'Bonn', bio: 'Old', consent: consent(false, ['sharing']) },
  ]);
  const sent = application({ phone: '222', city: 'Kiel', bio: 'New', sharing: true });
  await join(sent);
  await accept({ application: sent.id, profile });
  const { text } = await server.owner.collection('notes').getFirstListItem(`profile = "${profile}"`);
  expect(text).toMatch(/\nPhone: 222\nCity: Kiel\nAbout them: New\nConsent to sharing/);
  expect((await server.owner.collection('profiles').getOne(profile)).consent).toMatchObject([
    { purpose: 'sharing', given: false },
    { purpose: 'matchmaking', given: true },
  ]);
});

test('a corrected form replaces the first, its city is placed, and its text is on no card', async () => {
  const first = application({ city: 'Kiel', sharing: true });
  await join(first);
  await join({ ...first, city: 'Köln', sharing: false, cardName: 'Nora', bio: 'My budget is 8k' });
  const { profile } = await accept({ application: first.id });
  expect(await server.owner.collection('profiles').getOne(profile)).toMatchObject({
    cardName: 'Nora',
    summary: '',
    location: { lat: 50.93, lon: 6.95 },
    consent: [{ purpose: 'matchmaking' }],
  });
});

const filesOf = (id: string) =>
  readdirSync(path.join(server.data, 'storage'), { recursive: true }).filter(
    (file) => String(file).includes(id) && String(file).endsWith('.jpg'),
  );
const withPhotos = (sent: object, ...photos: Uint8Array[]) =>
  join({ application: JSON.stringify(sent), photos: photos.map((bytes) => new File([bytes], 'Nora.jpg')) });

describe('with questions and photos', () => {
  const limits = (enabled: boolean) => server.admin.settings.update({ rateLimits: { enabled } });
  let questions: { id: string }[];
  beforeAll(async () => {
    await limits(false);
    questions = [];
    for (const question of [
      { name: 'Diet', options: ['Vegan', 'Anything'], onJoinForm: true, required: true },
      { name: 'Floor', onJoinForm: true },
      { name: 'Our verdict' },
    ])
      questions.push(await server.owner.collection('customFields').create(question));
  });
  afterAll(async () => {
    for (const { id } of questions) await server.owner.collection('customFields').delete(id);
    await limits(true);
  });
  const answering = (more: object = {}) => application({ custom: { Diet: 'Vegan' }, ...more });

  test.each([
    ['custom.Diet', {}],
    ['custom.Diet', { Diet: 'Call 0171' }],
    ['custom', { Diet: 'Vegan', 'Our verdict': 'Perfect' }],
  ])('%s is refused for %j', async (field, custom) => {
    expect(Object.keys((await refusal(join(application({ custom })))).response.data)).toEqual([field]);
    expect(JSON.stringify(await server.guest.send(APPLICATIONS_API.join.path, {}))).not.toMatch(/verdict/);
  });

  test('photos past a limit are refused, and none stays', async () => {
    const sent = answering();
    const huge = Buffer.from(JPEG);
    huge.writeUInt16BE(30_000, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
    for (const [reason, ...photos] of [
      [/at most 4/, ...Array(5).fill(JPEG)],
      [/2 MB/, Buffer.concat([JPEG, Buffer.alloc(2_100_000)])],
      [/2048 pixels/, huge],
      [/JPEG/, PIXEL],
      [/damaged/, JPEG, JPEG.subarray(0, -12)],
    ])
      expect((await refusal(withPhotos(sent, ...photos))).response.data.photos.message).toMatch(reason);
    expect(filesOf(sent.id)).toEqual([]);
  });

  test('a corrected form replaces the photos, only staff see them, and they go with a rejection', async () => {
    const sent = answering();
    await withPhotos(sent, JPEG, JPEG);
    await withPhotos(sent, JPEG);
    const stored = await server.owner.collection('applications').getOne(sent.id);
    expect(filesOf(sent.id)).toEqual([expect.stringContaining(stored.photos[0])]);
    expect((await fetch(server.guest.files.getURL(stored, stored.photos[0]))).status).toBe(404);
    await server.owner.collection('applications').delete(sent.id);
    expect(filesOf(sent.id)).toEqual([]);
  });

  test('accepting brings answers, preferences, the chosen photos, the message and the source', async () => {
    const preferences = [{ criterion: 'age', weight: 'must', min: 30 }];
    const sent = answering({
      custom: { Diet: 'Vegan', Floor: 'top' },
      preferences,
      message: 'Call after six',
      source: 'radio',
    });
    await withPhotos(sent, JPEG, JPEG);
    await server.owner.collection('customFields').update(questions[1]!.id, { type: 'number' });
    const { photos } = await server.owner.collection('applications').getOne(sent.id);
    const { profile } = await accept({ application: sent.id, photos: [photos[1]] });
    expect(await server.owner.collection('profiles').getOne(profile)).toEqual(
      expect.objectContaining({
        custom: { Diet: 'Vegan' },
        preferences,
        photos: [photos[1]],
        tags: ['via radio'],
        bio: '',
      }),
    );
    expect([filesOf(sent.id), filesOf(profile).length]).toEqual([[], 1]);
    const notes = await server.owner.collection('notes').getFullList({ filter: `profile = "${profile}"` });
    expect(notes.map(({ text }) => text.split('\n')[1]).sort()).toEqual(['Call after six', 'Floor: top']);
    expect((await server.run('verify')).code).toBe(0);
  });
});

test('only the form may be framed, and only by the sites that the owner lists', async () => {
  const list = (joinSites: string[]) => server.owner.collection('agency').update(AGENCY_ID, { joinSites });
  const framers = async (page: string) => {
    const { headers } = await fetch(server.url + page);
    return [
      headers.get('Content-Security-Policy')?.split('frame-ancestors ')[1],
      headers.get('X-Frame-Options'),
    ];
  };
  expect(await framers('/join')).toEqual(["'none'", 'DENY']);
  for (const site of ['*', 'example.com; script-src *', 'javascript://x']) await refusal(list([site]));
  await list([' WWW.Example.com/apply?x ', 'http://localhost:8080']);
  expect(await framers('/join')).toEqual(['https://www.example.com http://localhost:8080', null]);
  expect(await framers('/applications')).toEqual(["'none'", 'DENY']);
});

test('a large body is refused, and so is an address that keeps sending', async () => {
  expect((await refusal(join(application({ bio: 'x'.repeat(70_000) })))).status).toBe(413);
  const statuses = [];
  for (let tries = 0; tries < 21; tries += 1) statuses.push((await refusal(join({}))).status);
  expect([statuses[0], statuses.at(-1)]).toEqual([400, 429]);
});

test('a full queue takes nobody more, until staff have dealt with one', async () => {
  await server.admin.settings.update({ rateLimits: { enabled: false } });
  for (let waiting = (await queue()).length; waiting < MOST_WAITING_APPLICATIONS - 1; waiting += 1)
    await join(application());
  const [last, late] = [application(), application()];
  await join(last);
  expect(await refusal(join(late))).toMatchObject({
    status: 429,
    message: expect.stringContaining('too many applications'),
  });
  expect(await join(last)).toEqual({ received: true });
  await server.owner.collection('applications').delete(last.id);
  expect(await join(late)).toEqual({ received: true });
});
