import { AGENCY_ID } from '@/domain/agency';
import { linkAddress } from '@/domain/links';
import { DAY_MS, toInstant } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';
import { closeBrowser, openPage } from '../support/browser';
import { act, addMatch, addPackage, day } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPool, issueLink } from '../support/guests';
import { type MailServer, startMailServer } from '../support/mailServer';
import { PIXEL } from '../support/pixel';
import { startServer, type TestServer } from '../support/server';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

let server: TestServer;
let mail: MailServer;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer(), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp });
});
afterAll(async () => {
  await closeBrowser();
  await Promise.all([server.stop(), mail.stop()]);
});

test('from an expired link, Anna finds her date, sends her matchmaker three requests, and leaves', async () => {
  const { owner } = server;
  const picture = { name: 'me.png', mimeType: 'image/png', buffer: PIXEL };
  const brand = { name: 'Lark & Co', colour: '#336699', logo: new File([PIXEL], 'logo.png') };
  await owner.collection('agency').update(AGENCY_ID, { ...brand, timeZone: 'Europe/Berlin' });
  await owner
    .collection('customFields')
    .create({ name: 'Sundays', prompt: 'Your ideal Sunday?', onJoinForm: true });
  const mia = await server.addUser('matchmaker', 'Mia');
  const [anna, ben] = await addPool(owner, ['Anna', 'Ben']);
  await act(owner, 'sell', {
    profile: anna,
    package: (await addPackage(owner)).id,
    matchmaker: mia.authStore.record!.id,
  });
  const match = await addMatch(owner, anna, ben);
  await match.update({ stage: 'introduced' });
  await match.update({ dateAt: '2099-07-03T17:30:00Z', datePlace: 'Café Sample' });
  const { id, secret } = await issueLink(owner, anna);
  await server.admin.collection('links').update(id, { expiresAt: toInstant(Date.now() - DAY_MS) });

  const phone = await openPage(linkAddress(server.url, secret), PHONE);
  const tap = (name: string) => phone.getByRole('button', { name, exact: true }).click();
  await tap('Email me a new link');
  await phone.goto(await mail.linkTo('anna@'));
  await phone.getByText('Friday, July 3 at 7:30 pm').waitFor();
  await phone.getByRole('link', { name: 'ben@private.example' }).waitFor();
  await phone.getByText('You have 5 introductions left.').waitFor();
  expect([await phone.title(), await phone.locator('html').getAttribute('data-mode')]).toEqual([
    'Lark & Co',
    'light',
  ]);

  await phone.getByText('Tell us more about you').click();
  await phone.getByLabel('Which languages do you speak?').fill('German, Welsh');
  await phone.getByLabel('Your ideal Sunday?').fill('A <b>long</b> walk');
  await tap('Send my answers');
  await phone.getByText('Your matchmaker will read them.').waitFor();
  await phone.getByLabel('Your photos').setInputFiles(picture);
  await phone.getByText('1 with your matchmaker').waitFor();
  await phone.getByText('Ask for a pause').click();
  await phone.getByLabel('When would you like to be back?').fill(day(20));
  await tap('Request the pause');
  await phone.getByText('once it is confirmed').waitFor();

  const desk = await openPage(server.url, { as: mia });
  await desk.getByText('A <b>long</b> walk').waitFor();
  await desk.getByAltText('The photo that they sent').waitFor();
  const decide = (text: string, name: string) =>
    desk.getByRole('listitem').filter({ hasText: text }).getByRole('button', { name }).click();
  await decide('sent answers', 'Approve');
  await decide('sent a photo', 'Decline');
  await decide('asks for a pause', 'Approve');
  await eventually(async () => expect(await owner.collection('requests').getFullList()).toEqual([]));
  expect(await owner.collection('profiles').getOne(anna)).toMatchObject({
    languages: ['German', 'Welsh'],
    custom: { Sundays: 'A <b>long</b> walk' },
    photos: [],
  });

  await phone.reload();
  await phone.getByText('You are taking a pause until').waitFor();
  await phone.getByText('Withdraw your consent').click();
  await tap('Stop matchmaking');
  await tap('Withdraw my consent');
  await phone.getByText('You have withdrawn your consent').waitFor();
  await decide('withdrew consent to matchmaking', 'Noted');
  // Ben is nobody's customer, so his request is on every matchmaker's list.
  await call(server.guest, LINKS_API.pause, { secret: (await issueLink(owner, ben)).secret });
  await decide('Ben Surname', 'Approve');
  await eventually(async () =>
    expect((await owner.collection('profiles').getOne(ben)).status).toBe('paused'),
  );
  expect([...phone.problems, ...desk.problems]).toEqual([]);
});
