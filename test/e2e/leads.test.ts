import type { Locator } from 'playwright-core';
import type PocketBase from 'pocketbase';
import { AGENCY_ID } from '@/domain/agency';
import { weekOf } from '@/domain/diary/entries';
import { addDays, toInstant } from '@/domain/time';
import { fromWallClockMs } from '@/domain/zonedTime';
import { APPLICATIONS_API } from '@/protocol/applications';
import { call } from '@/protocol/endpoint';
import { LEADS_API } from '@/protocol/leads';
import { recordLink } from '@/ui/navigation/links';
import { seriousFindings } from '../support/axe';
import { closeBrowser, leaveApp, openPage, waitForConnection } from '../support/browser';
import { choose, press, seeText, submit } from '../support/calls';
import { addMatch, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { type FaultyNetwork, startFaultyLink } from '../support/faultyNetwork';
import { application } from '../support/guests';
import { addPeople, deleteRows } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

let server: TestServer;
let link: FaultyNetwork;
let mia: PocketBase;
let page: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  server = await startServer();
  link = await startFaultyLink(server.port);
  mia = await server.addUser('matchmaker', 'Mia Sample');
  // The screen is far from the agency, whose clock must win.
  page = await openPage(`${link.url}/config.json`, { as: mia, timezoneId: 'America/Los_Angeles' });
});
afterAll(async () => {
  await closeBrowser();
  await Promise.all([link.stop(), server.stop()]);
});
afterEach(async () => {
  link.mend();
  await leaveApp(page);
  await deleteRows(server.owner, 'profiles');
  expect(page.problems.splice(0)).toEqual([]);
});

const rows = (name: string) => server.owner.collection(name);
const region = (name: string) => page.getByRole('region', { name, exact: true });
const dialog = (name: string) => page.getByRole('dialog', { name, exact: true });
const card = (stage: string, name: string) => region(stage).getByRole('listitem').filter({ hasText: name });
const expectRows = (collection: string, expected: object[]) =>
  eventually(async () =>
    expect(await rows(collection).getFullList({ sort: '@rowid' })).toMatchObject(expected),
  );
const onAgencyClock = (date: string, time: string) =>
  toInstant(fromWallClockMs(Date.parse(`${date}T${time}Z`), TIME_ZONE));

async function open(path: string) {
  await page.goto(link.url + path);
  await waitForConnection(page);
}

async function save(form: Locator, fields: Record<string, string> = {}) {
  await submit(form, 'Save', fields);
  await form.waitFor({ state: 'detached' });
}

async function drag(from: Locator, stage: string) {
  await from.getByRole('button', { name: /^Move / }).hover();
  await page.mouse.down();
  const { x, y, width, height } = (await region(stage).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await region(stage).and(page.locator('[data-drop=over]')).waitFor();
  await page.mouse.up();
}

test('an enquiry becomes a card, is given a consultation, and is won by a sale', async () => {
  const { name: offered } = await addPackage(server.owner);
  await open('/leads');
  await press(page, 'New enquiry');
  await press(dialog('New enquiry'), 'Save');
  await seeText(dialog('New enquiry'), 'Give a name, a phone number or an email.');
  const typed = { Source: 'Radio', Name: 'Nora Sample', Phone: '+49 30 5550101', Note: 'Prefers mornings' };
  await save(dialog('New enquiry'), { ...typed, Time: '2:30 pm' });
  await seeText(card('New', 'Nora Sample'), 'Today at 14:30');
  await expectRows('customers', [
    { leadStage: 'new', source: 'Radio', matchmaker: mia.authStore.record!.id },
  ]);
  await expectRows('notes', [{ text: 'Prefers mornings', kind: 'call' }]);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole('link', { name: /^Open Nora Sample/ }).click();
  await page.getByRole('checkbox', { name: 'Call back' }).click();
  await press(page.getByRole('group', { name: 'Stage' }), 'Contacted');
  await page.keyboard.press('Escape');
  await seeText(card('Contacted', 'Nora Sample'), 'No next step');

  await drag(card('Contacted', 'Nora Sample'), 'Consultation');
  await save(dialog('When is the consultation?'), { Time: '16' });
  await seeText(card('Consultation', 'Nora Sample'), 'Today at 16:00');

  await drag(card('Consultation', 'Nora Sample'), 'Won');
  await choose(page, 'Package', offered);
  await save(dialog('Sell a package'));
  await seeText(card('Won', 'Nora Sample'), offered);
  await expectRows('customers', [{ status: 'active', leadStage: 'won', decidedOn: day() }]);
});

test('a lead is lost only with a reason, and reopening it can be undone', async () => {
  await call(mia, LEADS_API.enquire, { name: 'Otto Sample', nextStep: 'Send the offer' });
  await open('/leads');
  await drag(card('New', 'Otto Sample'), 'Lost');
  const why = dialog('Why was the lead lost?');
  await press(why, 'Save');
  await why.locator('[aria-invalid=true]').first().waitFor();
  await choose(page, 'Reason', 'Price');
  await save(why, { Note: 'Perhaps next year' });
  await seeText(card('Lost', 'Otto Sample'), 'Price');
  const lost = { status: 'lost', lostReason: 'price', lostNote: 'Perhaps next year' };
  await expectRows('customers', [lost]);
  await expectRows('tasks', []);

  await drag(card('Lost', 'Otto Sample'), 'Offer');
  await expectRows('customers', [{ status: 'lead', leadStage: 'offer', lostReason: '' }]);
  await press(page, 'Undo');
  await expectRows('customers', [lost]);
});

test('reopening an earlier day’s loss keeps it, and undoing that leaves no second enquiry', async () => {
  const [profile] = await addPeople(server.owner, ['Lotte Sample']);
  const lost = { leadStage: 'lost', lostReason: 'price', leadOn: day(-9), decidedOn: day(-3) };
  await mia.collection('customers').create({ profile, matchmaker: mia.authStore.record!.id, ...lost });
  await open('/leads');
  await drag(card('Lost', 'Lotte Sample'), 'Offer');
  await expectRows('customers', [{ leadStage: 'offer', earlierEnquiries: [lost] }]);
  await press(page, 'Undo');
  await expectRows('customers', [{ ...lost, earlierEnquiries: [] }]);
});

test('the form offers a caller who is already in the pool', async () => {
  const [known] = await addPeople(server.owner, [{ name: 'Paula Sample', phone: '+49 30 5550102' }]);
  await open('/leads');
  await press(page, 'New enquiry');
  await dialog('New enquiry').getByLabel('Phone').fill('+49 30 5550102');
  await page.getByRole('radio', { name: /Paula Sample/ }).check();
  await save(dialog('New enquiry'));
  await card('New', 'Paula Sample').waitFor();
  await expectRows('profiles', [{ id: known }]);
});

test('an enquiry that is taken offline is on the board at once, can be moved, and arrives once', async () => {
  await open('/leads');
  await seeText(region('Lost'), 'Nobody');
  link.cut();
  await press(page, 'New enquiry');
  await save(dialog('New enquiry'), { Name: 'Rita Sample' });
  await seeText(card('New', 'Rita Sample'), 'Call back');
  await drag(card('New', 'Rita Sample'), 'Contacted');
  await card('Contacted', 'Rita Sample').waitFor();
  expect(await rows('profiles').getFullList()).toEqual([]);

  link.mend();
  await expectRows('customers', [{ leadStage: 'contacted' }]);
  await expectRows('profiles', [{ name: 'Rita Sample' }]);
  await expectRows('tasks', [{ title: 'Call back' }]);
});

test('an application is accepted as a lead', async () => {
  await rows('agency').update(AGENCY_ID, { joinOpen: true, joinNotice: 'Sample notice' });
  await call(server.guest, APPLICATIONS_API.join, application({ source: 'podcast' }) as never);
  await open('/applications');
  await page.getByRole('checkbox', { name: /^As a lead/ }).check();
  await press(page, 'Accept');
  await page.getByRole('link', { name: 'Leads', exact: true }).click();
  await seeText(card('New', 'podcast'), 'Call about their application');
});

test('the diary shows a week on the agency’s clock, mine or everyone’s, and takes an appointment', async () => {
  const monday = addDays(weekOf(day()), 7);
  const [anna, ben] = await addPeople(server.owner, ['Anna Sample', 'Ben Sample']);
  await mia.collection('customers').create({ profile: anna, matchmaker: mia.authStore.record!.id });
  const match = await addMatch(server.owner, anna, ben);
  await match.update({ stage: 'introduced' });
  await match.update({ dateAt: onAgencyClock(monday, '00:30') });
  await rows('evenings').create({
    name: 'Sample night',
    startsAt: onAgencyClock(addDays(monday, 6), '23:30'),
  });
  await rows('tasks').create({ title: 'See the accountant', due: monday, time: '08:00' });

  await open('/diary');
  await page.getByRole('link', { name: 'The week after' }).click();
  const on = (weekday: string) => page.getByRole('region', { name: RegExp(`^${weekday}`) });
  const expectMonday = (...times: string[]) =>
    eventually(async () => expect(await on('Monday').locator('time').allTextContents()).toEqual(times));
  await seeText(on('Sunday'), 'Sample night');
  await expectMonday('00:30');
  await press(page, /^Add on Monday/);
  await save(dialog('New appointment'), { 'What to do': 'Photo session', Time: '9.15' });
  await expectMonday('00:30', '09:15');
  await page.getByRole('link', { name: 'Everyone’s' }).click();
  await expectMonday('00:30', '08:00', '09:15');
  expect(await seriousFindings(page)).toEqual([]);

  await press(page, 'Photo session');
  await save(dialog('Edit the task'), { Time: '7' });
  await expectMonday('00:30', '07:00', '08:00');
  await press(page, 'Photo session');
  await press(dialog('Edit the task'), 'Remove the task');
  await expectMonday('00:30', '08:00');
});

test('a calendar feed is shown once, and ends when it is revoked', async () => {
  await open('/diary');
  await press(page, 'Calendar feed');
  await press(page, 'Make an address');
  const shown = page.getByRole('figure', { name: 'Address to subscribe to' });
  const address = await shown.locator('pre').innerText();
  expect(await (await fetch(address)).text()).toMatch(/^BEGIN:VCALENDAR/);

  await page.keyboard.press('Escape');
  await press(page, 'Calendar feed');
  await page.getByRole('button', { name: 'Make a new address' }).waitFor();
  expect(await shown.count()).toBe(0);
  await press(page, 'Revoke');
  await press(page, 'Revoke it');
  await eventually(async () => expect((await fetch(address)).status).toBe(404));
});

test('home shows a date that cannot go ahead until it is called off', async () => {
  const [una, veit] = await addPeople(server.owner, ['Una Sample', 'Veit Sample']);
  const match = await addMatch(server.owner, una, veit);
  await match.update({ stage: 'introduced' });
  await match.update({ dateAt: onAgencyClock(day(3), '19:00') });
  await open(recordLink('matches', match.id));
  await press(page, 'End');
  await seeText(dialog('End the match'), 'Their date is still booked');
  await open('/');
  await rows('profiles').update(veit, { status: 'suspended' });
  await seeText(region('Dates to call off'), 'suspended');
  await press(region('Dates to call off'), 'Call off');
  await press(dialog('Call off the date?'), 'Call it off');
  await region('Dates to call off').waitFor({ state: 'detached' });
  await expectRows('matches', [{ dateAt: '' }]);
});
