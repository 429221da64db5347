import { AGENCY_ID } from '@/domain/agency';
import { addDays } from '@/domain/time';
import { APPLICATIONS_API, MOST_WAITING_APPLICATIONS } from '@/protocol/applications';
import { application } from '../support/guests';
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
  expect(JSON.stringify(await eventsAfter(server.owner))).not.toMatch(/nora/i);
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

test('a large body is refused, and so is an address that keeps sending', async () => {
  expect((await refusal(join(application({ bio: 'x'.repeat(20_000) })))).status).toBe(413);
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
