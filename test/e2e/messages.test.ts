import { call } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';
import { MESSAGES_API } from '@/protocol/sending';
import { closeBrowser, closePages, openPage } from '../support/browser';
import { choose, press, seeText, submit } from '../support/calls';
import { eventually } from '../support/eventually';
import { addPool } from '../support/guests';
import { type MailServer, startMailServer } from '../support/mailServer';
import { PIXEL } from '../support/pixel';
import { consent } from '../support/ranking';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let mail: MailServer;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer(), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp });
});
afterEach(closePages);
afterAll(() => Promise.all([closeBrowser(), server.stop(), mail.stop()]));

const open = (path: string) => openPage(server.url + path, { as: server.owner });

test('the owner’s template and logo, and a matchmaker’s edit, reach the mail', async () => {
  const [anna] = await addPool(server.owner, ['Anna']);
  const page = await open('/templates?kind=link');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL) });
  await page.getByAltText('The logo').waitFor();
  await submit(page, 'Save', { Subject: 'Für {firstName}' });
  await seeText(page, 'Template saved');
  await seeText(page.getByLabel('Preview'), 'Für Sam');

  await page.goto(`${server.url}/library/profiles?open=${anna}&show=link`);
  await press(page, 'Send a link');
  const composer = page.getByLabel('Message to Anna Surname');
  await seeText(composer, 'Für Anna');
  await press(composer, 'Edit');
  await submit(page, 'Send', { Text: 'Lovely to meet you. {link}' });
  expect(await mail.mailTo('anna@')).toMatchObject({
    subject: 'Für Anna',
    text: expect.stringMatching(/^Lovely to meet you. http/),
    attachments: [{ contentType: 'image/png' }],
  });
  expect(page.problems).toEqual([]);
});

test('a message that failed shows on Home with its cause, and goes by SMS instead', async () => {
  const [profile] = await addPool(server.owner, ['Ben'], { email: '' });
  await call(server.owner, MESSAGES_API.send, { kind: 'link', profile });
  const page = await open('/');
  await seeText(page, 'This person has no email address.');
  await press(page, 'By hand');
  await press(page, 'Copy, WhatsApp or SMS');
  const sms = decodeURIComponent((await page.getByRole('link', { name: 'Open SMS' }).getAttribute('href'))!);
  expect(sms).toContain('sms:+49305550199');
  const secret = /link#(\w+)/.exec(sms)![1];
  expect((await call(server.guest, LINKS_API.view, { secret })).firstName).toBe('Ben');
  await press(page, 'I have passed it on');
  await page.getByText('Messages that failed').waitFor({ state: 'detached' });
  await page.goto(`${server.url}/library/profiles?open=${profile}&show=messages`);
  await seeText(page, /· by hand/);
});

test('a selection is written to, and a reader unsubscribes', async () => {
  const profiles = await addPool(server.owner, ['Cleo'], { consent: consent(true, ['marketing']) });
  await addPool(server.owner, ['Dev']);
  const page = await open('/library/profiles');
  for (const name of [/Cleo/, /Dev/]) await page.getByRole('row', { name }).getByRole('checkbox').check();
  await press(page, 'Write');
  await seeText(page, /Left out: 1 without that consent/);
  await press(page, 'Send to 1 person');
  const phone = await openPage(await mail.linkTo('cleo@'));
  await press(phone, 'Unsubscribe');
  await seeText(phone, 'You are unsubscribed');
  expect((await call(server.owner, MESSAGES_API.audience, { profiles })).recipients).toBe(0);
});

test('the owner adds a webhook, and reads why its test failed', async () => {
  const page = await open('/webhooks');
  await press(page, 'New webhook');
  await choose(page, 'Events', 'match.created');
  await page.getByLabel('Address', { exact: true }).click();
  await submit(page, 'Add', { Address: `https://localhost:${server.port}/hook` });
  await seeText(page, /^whsec_/);
  await press(page, 'Close');
  await press(page, 'Deliveries');
  await press(page, 'Send a test');
  await seeText(page, /localhost is a private address/);
  await press(page, 'Close');
  await press(page, 'Pause');
  await eventually(async () =>
    expect(await server.owner.collection('webhooks').getFullList()).toMatchObject([{ status: 'paused' }]),
  );
});
