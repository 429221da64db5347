import { AGENCY_ID } from '@/domain/agency';
import { HOUR_MS, toInstant } from '@/domain/time';
import { fromWallClockMs } from '@/domain/zonedTime';
import { recordLink, workbenchLink } from '@/ui/navigation/links';
import { closeBrowser, openPage } from '../support/browser';
import { choose, press, seeText } from '../support/calls';
import { act, addMatch, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPool, application, suggest } from '../support/guests';
import { entryIn } from '../support/invitations';
import { type MailServer, startMailServer } from '../support/mailServer';
import { swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

let server: TestServer;
let mail: MailServer;
let desk: Awaited<ReturnType<typeof openPage>>;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp, meta: { appURL: server.url } });
  desk = await openPage(server.url, { as: server.owner });
});
afterEach(() => {
  server.setClock(Date.now());
  expect(desk.problems).toEqual([]);
});
afterAll(() => Promise.all([closeBrowser(), server.stop(), mail.stop()]));

const rows = (name: string) => server.owner.collection(name);
const visit = (path: string) => desk.evaluate(`history.pushState(null, '', ${JSON.stringify(path)})`);
const region = (name: string) => desk.getByRole('region', { name, exact: true });
const lineOf = (list: string, name: string) => region(list).getByRole('listitem').filter({ hasText: name });
const dialog = () => desk.getByRole('dialog').last();
const at = (days: number, hour: number) => fromWallClockMs(Date.parse(day(days)) + hour * HOUR_MS, TIME_ZONE);
const typed = (days: number) => day(days).replace(/(\d+)-(\d+)-(\d+)/, '$2/$3/$1');

async function confirm(title: string | RegExp, action: string) {
  const step = desk.getByRole('dialog', { name: title });
  await press(step, action);
  await step.waitFor({ state: 'detached' });
}

async function sell(profile: string, terms = {}, sale = {}) {
  const { id } = await addPackage(server.owner, terms);
  return (await act(server.owner, 'sell', { profile, package: id, ...sale })).customer as string;
}

/** A client has nothing but their mail: each link opens in a browser of its own. */
async function openLinkMailedTo(address: string) {
  const { text } = await mail.mailTo(address);
  return openPage(/http\S+#\w+/.exec(text)![0], { viewport: { width: 390, height: 844 } });
}

test('from pitch to feedback, both clients act only on what they were mailed', async () => {
  const [anna] = await addPool(server.owner, ['Anna'], { gender: 'woman', seeking: ['man'] });
  const [ben] = await addPool(server.owner, ['Ben'], { gender: 'man', seeking: ['woman'] });
  const customer = await sell(anna);
  await visit(workbenchLink(customer, ben));
  await press(region('Comparison'), 'Pitch');
  await desk.getByLabel('Why I thought of Ben').fill('He <i>sails</i>.');
  await desk.getByLabel('Why I thought of Anna').fill('She rows.');
  await press(region('Message to Ben Surname'), 'Edit');
  await region('Message to Ben Surname').getByLabel('Text').fill('One for you: {link}');
  await confirm(/^Pitch/, 'Pitch');

  for (const [address, why] of [
    ['anna@', 'He <i>sails</i>.'],
    ['ben@', 'She rows.'],
  ]) {
    const phone = await openLinkMailedTo(address);
    await seeText(phone, why);
    expect(mail.inbox).toEqual([]);
    await press(phone, 'Yes, let’s meet');
    await seeText(phone, 'You said yes');
    await phone.context().close();
  }
  expect((await mail.mailTo(server.owner.authStore.record!.email)).subject).toContain('both said yes');

  await visit('/');
  await press(lineOf('Matches to introduce', 'Anna'), 'Introduce');
  await confirm('Introduce them?', 'Introduce');
  expect((await mail.mailTo('anna@')).text).toContain('ben@private.example');
  expect((await mail.mailTo('ben@')).text).toContain('anna@private.example');

  const match = await rows('matches').getFirstListItem(`profileA = "${anna}" || profileB = "${anna}"`);
  await visit(recordLink('matches', match.id));
  await press(desk, 'Book a date');
  await dialog().getByLabel('Day').fill(typed(4));
  await dialog().getByLabel('Place').fill('Café Lark');
  await seeText(region('Message to Anna Surname'), 'Café Lark');
  await confirm('Book a date', 'Book');
  for (const address of ['anna@', 'ben@'])
    expect(entryIn(await mail.mailTo(address))).toMatchObject({
      method: 'REQUEST',
      place: 'Café Lark',
      startsAt: new Date(at(4, 19)).toISOString(),
    });

  server.setClock(at(3, 11));
  for (const address of ['anna@', 'ben@']) expect((await mail.mailTo(address)).subject).toContain('Reminder');
  server.setClock(at(5, 11));
  for (const address of ['anna@', 'ben@']) {
    const phone = await openLinkMailedTo(address);
    await press(phone, 'Keen');
    await press(phone, 'Send');
    await seeText(phone, 'Thank you for telling us');
    await phone.context().close();
  }
  await seeText(region('So far'), 'Second date');
  expect([mail.inbox, (await rows('customers').getOne(customer)).owed]).toEqual([[], 5]);
});

test('calling off can be undone, and ending the match offers to call off', async () => {
  const [cleo, dan] = await addPool(server.owner, ['Cleo', 'Dan']);
  const match = await addMatch(server.owner, cleo, dan);
  await match.update({ stage: 'introduced' });
  await match.update({ dateAt: toInstant(at(30, 19)) });
  const methods = () =>
    Promise.all(['cleo@', 'dan@'].map(async (address) => entryIn(await mail.mailTo(address)).method));
  await visit(recordLink('matches', match.id));
  await press(desk, 'Call off the date');
  await press(dialog(), 'Call it off');
  await desk.getByRole('button', { name: 'Undo' }).hover();
  expect(await methods()).toEqual(['CANCEL', 'CANCEL']);
  await press(desk, 'Undo');
  expect(await methods()).toEqual(['REQUEST', 'REQUEST']);

  await desk.getByRole('button', { name: 'Move the date' }).waitFor();
  await press(desk, 'End');
  await choose(desk, 'Reason', 'Distance');
  await press(dialog(), 'Save');
  await confirm('Call off the date?', 'Call it off');
  expect(await methods()).toEqual(['CANCEL', 'CANCEL']);
});

test('booking warns of another date of either person at that time', async () => {
  const [busy, first, second] = await addPool(server.owner, ['Busy', 'Early', 'Later']);
  const [booked, next] = [
    await addMatch(server.owner, busy, first),
    await addMatch(server.owner, busy, second),
  ];
  for (const match of [booked, next]) await match.update({ stage: 'introduced' });
  await booked.update({ dateAt: toInstant(at(4, 18)) });
  await visit(recordLink('matches', next.id));
  await press(desk, 'Book a date');
  await dialog().getByLabel('Day').fill(typed(4));
  const warning = dialog().getByText(/already has a date on .* 18:00/);
  await seeText(warning, 'Busy');
  await booked.update({ dateAt: toInstant(at(4, 17.5)) });
  await dialog().getByText('already has a date').waitFor({ state: 'detached' });
  await confirm('Book a date', 'Cancel');
});

test('Home chases a yes, asks why of a no, snoozes, and extends a term at risk', async () => {
  const [eva, finn, gus] = await addPool(server.owner, ['Eva', 'Finn', 'Gus']);
  await suggest(server.owner, eva, [finn]);
  await swipe(server.owner, eva, finn);
  const late = await sell(gus, {}, { startsOn: day(-170) });
  await rows('agency').update(AGENCY_ID, { joinOpen: true, joinNotice: 'Sample notice' });
  await server.guest.send('/api/matchdeck/join', { method: 'POST', body: application() });
  await visit('/');

  const yes = lineOf('Yeses waiting for the other side', 'Finn');
  await seeText(yes, '+49 30 5550199');
  await press(yes, 'Remind');
  await confirm(/^Remind Finn/, 'Remind');
  expect((await mail.mailTo('finn@')).text).toContain('/link#');
  await press(yes, 'No');
  await press(dialog(), 'Lifestyle');
  await press(dialog(), 'Record the no');
  await desk.locator('[data-testid=count-yeses][value="0"]').waitFor();
  expect(await rows('swipes').getFirstListItem(`swiper = "${finn}"`)).toMatchObject({ reason: 'Lifestyle' });

  await press(lineOf('New applications', 'Nora Applicant'), 'Snooze');
  await desk.getByRole('menuitem', { name: 'Snooze for a week' }).click();
  await press(region('New applications'), 'Show 1 snoozed');
  await press(region('New applications'), 'Bring back');
  await desk.locator('[data-testid=count-applications][value="1"]').waitFor();

  await press(lineOf('At risk', 'Gus'), 'Extend');
  await press(dialog(), 'Extend');
  await eventually(async () => expect((await rows('customers').getOne(late)).riskFrom).toBe(day(21)));
});
