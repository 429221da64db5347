import { AGENCY_ID } from '@/domain/agency';
import { newId } from '@/domain/ids';
import { DAY_MS, toEpochMs, toInstant } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';
import { SENDER_API, SENDER_KEY } from '@/protocol/sender';
import { MESSAGES_API } from '@/protocol/sending';
import { WEBHOOKS_API } from '@/protocol/webhooks';
import { eventually } from '../support/eventually';
import { addPool } from '../support/guests';
import { type MailServer, startMailServer } from '../support/mailServer';
import { PIXEL } from '../support/pixel';
import { consent } from '../support/ranking';
import { eventsAfter, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { tracesIn } from '../support/traces';

let server: TestServer;
let mail: MailServer;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp, meta: { senderAddress: 'desk@agency.example' } });
});
beforeEach(() => mail.behave('accept'));
afterAll(() => Promise.all([server.stop(), mail.stop()]));

const sendLink = async (profile: string, draft = {}) =>
  (await call(server.owner, MESSAGES_API.send, { kind: 'link', profile, draft })).id;

const becomes = (id: string, values: object) =>
  eventually(async () => {
    const message = await server.owner.collection('messages').getOne(id);
    expect(message).toMatchObject(values);
    return message;
  });

const secretIn = ({ text }: { text: string }) => /link#(\w{43})/.exec(text)![1];
const mailsTo = (name: string) => mail.inbox.filter(({ to }) => to.text.includes(`${name}@`));

/** A message that has been tried once, and whose next attempt is an hour away. */
async function delayed(profile: string) {
  mail.behave('defer');
  const id = await sendLink(profile);
  const { dueAt } = await becomes(id, { attempts: 1 });
  server.setClock(toEpochMs(dueAt) - 3_600_000);
  mail.behave('accept');
  return { id, fallDue: (laterMs = 0) => server.setClock(toEpochMs(dueAt) + laterMs) };
}

test('a mail carries the brand and a link that is stored nowhere, and replies go to the matchmaker', async () => {
  const logo = new File([PIXEL], 'logo.png');
  await server.owner.collection('agency').update(AGENCY_ID, { name: 'Lark & Co', colour: '#336699', logo });
  const mia = await server.addUser('matchmaker', 'Mia');
  const [anna] = await addPool(server.owner, ['Anna']);
  await server.owner.collection('customers').create({ profile: anna, matchmaker: mia.authStore.record!.id });
  const id = await sendLink(anna);
  const letter = await mail.mailTo('anna@');
  expect(letter).toMatchObject({
    messageId: `<${id}@agency.example>`,
    from: { value: [{ name: 'Lark & Co', address: 'desk@agency.example' }] },
    replyTo: { value: [{ name: 'Mia', address: 'mia@example.com' }] },
    attachments: [{ contentType: 'image/png', content: Buffer.from(PIXEL) }],
  });
  expect(letter.html).toMatch(/#336699[^]*cid:logo/);
  const secret = secretIn(letter);
  expect(letter.html).toMatch(RegExp(`href="http[^"]+/link#${secret}"[^>]*>[^<#]+/link</a>`));
  expect((await call(server.guest, LINKS_API.view, { secret })).firstName).toBe('Anna');
  await becomes(id, { status: 'sent', profile: anna });
  expect(tracesIn(server.data, [secret.toLowerCase()])).toEqual([]);
  const brand = await call(server.guest, MESSAGES_API.brand, undefined);
  expect([brand.colour, (await fetch(server.url + brand.logo)).status]).toEqual(['#336699', 200]);
});

test('a name with line breaks, HTML or a merge field stays text', async () => {
  const cardName = '<img/src=x>{link}\r\nBcc: eve@elsewhere.example';
  const [bea] = await addPool(server.owner, ['Bea'], { cardName });
  await sendLink(bea, { subject: 'For\r\n{firstName}', text: 'Dear {firstName}' });
  const letter = await mail.mailTo('bea@');
  expect(letter.subject).toBe('For <img/src=x>(link) Bcc: eve@elsewhere.example');
  expect([letter.text.trim(), letter.bcc]).toEqual([
    'Dear <img/src=x>(link) Bcc: eve@elsewhere.example',
    undefined,
  ]);
  expect(letter.html).not.toContain('<img/');
});

test('the owner rewords a template, and a mistyped field is refused by name', async () => {
  const templates = server.owner.collection('templates');
  const wrong = await refusal(templates.create({ kind: 'link', subject: 'Hallo', text: '{vorname}' }));
  expect(wrong.response.data.text.message).toContain('There is no field {vorname}');
  const { id } = await templates.create({ kind: 'link', subject: 'Für {firstName}', text: 'Hier: {link}' });
  const [profile] = await addPool(server.owner, ['Cleo']);
  const preview = await call(server.owner, MESSAGES_API.preview, { kind: 'link', profile });
  expect(preview).toMatchObject({ subject: 'Für Cleo', text: 'Hier: {link}', noMail: '' });
  await templates.delete(id);
  expect(await sendLink(profile, { delivery: 'none' })).toBe('');
});

test('a deferred message is tried after ever longer waits, then fails with its cause and can be sent again', async () => {
  const [dana] = await addPool(server.owner, ['Dana']);
  mail.behave('defer');
  const id = await sendLink(dana);
  const dues = [];
  for (let attempts = 1; attempts <= 7; attempts += 1) {
    dues.push(toEpochMs((await becomes(id, { attempts, status: 'waiting' })).dueAt));
    server.setClock(dues.at(-1)!);
    // Any write of a message wakes the sender, which would otherwise take a second to look.
    await sendLink(dana, { delivery: 'hand' });
  }
  expect(dues.slice(1).map((due, index) => Math.floor((due - dues[index]) / 60_000))).toEqual([
    1, 5, 30, 120, 360, 900,
  ]);
  await becomes(id, { status: 'failed', cause: expect.stringContaining('451 Try again later') });
  expect(await server.owner.collection('links').getFullList({ filter: `profile = "${dana}"` })).toEqual([]);
  mail.behave('accept');
  await call(server.owner, MESSAGES_API.retry, { ids: [id] });
  await becomes(id, { status: 'sent', cause: '' });
  expect(mailsTo('dana')).toHaveLength(1);
});

test('one that is refused for good, or has no address, fails at once and can be passed on by hand', async () => {
  const [eva] = await addPool(server.owner, ['Eva']);
  const [finn] = await addPool(server.owner, ['Finn'], { email: '' });
  mail.behave('refuse');
  await becomes(await sendLink(eva), { status: 'failed', cause: expect.stringContaining('No such mailbox') });
  const id = await sendLink(finn);
  await becomes(id, { status: 'failed', cause: 'This person has no email address.' });
  const words = await call(server.owner, MESSAGES_API.byHand, { id, passedOn: true });
  expect(words).toMatchObject({ phone: '+49 30 5550199', text: expect.stringContaining('Hello Finn,') });
  await becomes(id, { status: 'sent', byHand: true });
});

test('a mail server that refuses the sender is tried again, since the settings can be mended', async () => {
  const [tess] = await addPool(server.owner, ['Tess']);
  mail.behave('demand sign-in');
  const id = await sendLink(tess);
  await becomes(id, { status: 'waiting', cause: expect.stringContaining('530 Authentication required') });
  await call(server.owner, MESSAGES_API.cancel, { ids: [id] });
});

test('the reason is checked again at the moment of sending, and so is the time', async () => {
  const [gus, hana] = await addPool(server.owner, ['Gus', 'Hana']);
  const withdrawn = await delayed(gus);
  await server.owner.collection('profiles').update(gus, { status: 'suspended' });
  withdrawn.fallDue();
  await becomes(withdrawn.id, { status: 'cancelled', cause: expect.stringContaining('suspended') });

  const late = await delayed(hana);
  const { dueAt } = await becomes(late.id, {});
  const expire = `UPDATE messages SET notAfter = '${toInstant(toEpochMs(dueAt) + 1)}' WHERE id = '${late.id}'`;
  await server.admin.send('/api/sql', { method: 'POST', body: { query: expire } });
  late.fallDue(DAY_MS);
  await becomes(late.id, { status: 'cancelled', cause: 'It was too late to send it.' });
  expect([...mailsTo('gus'), ...mailsTo('hana')]).toEqual([]);
});

test('erasure takes a waiting message away, and blanks its events', async () => {
  const [ignatia] = await addPool(server.owner, ['Ignatia'], { phone: '' });
  const { id } = await delayed(ignatia);
  await server.owner.send(`/api/matchdeck/profiles/${ignatia}/erase`, { method: 'POST' });
  expect((await refusal(server.owner.collection('messages').getOne(id))).status).toBe(404);
  expect(tracesIn(server.data, ['ignatia'])).toEqual([]);
});

test('a mailing reaches those who consent to marketing, once, and one POST unsubscribes', async () => {
  const agrees = { consent: consent(true, ['matchmaking', 'marketing']) };
  const profiles = [
    ...(await addPool(server.owner, ['Jo'], agrees)),
    ...(await addPool(server.owner, ['Kai'])),
    ...(await addPool(server.owner, ['Lou'], { ...agrees, email: '' })),
  ];
  const mailing = { id: newId(), profiles, subject: 'Spring', text: 'Hello {firstName}. {unsubscribe}' };
  await refusal(call(server.owner, MESSAGES_API.mailing, { ...mailing, text: 'No way out' }));
  const counts = await call(server.owner, MESSAGES_API.mailing, mailing);
  expect(counts).toEqual({ recipients: 1, noConsent: 1, noAddress: 1 });
  await call(server.owner, MESSAGES_API.mailing, mailing);
  expect(await server.owner.collection('messages').getFullList({ filter: 'kind = "mailing"' })).toHaveLength(
    1,
  );

  const { headers } = await mail.mailTo('jo@');
  const { unsubscribe, 'unsubscribe-post': oneClick } = headers.get('list');
  expect(oneClick.name).toBe('List-Unsubscribe=One-Click');
  const reached = async () => (await call(server.owner, MESSAGES_API.audience, { profiles })).recipients;
  await fetch(unsubscribe.url);
  const post = { method: 'POST', body: new URLSearchParams(oneClick.name), redirect: 'error' } as const;
  expect((await fetch(unsubscribe.url.slice(0, -1), post)).status).toBe(400);
  expect(await reached()).toBe(1);
  expect((await fetch(unsubscribe.url, post)).status).toBe(200);
  expect(await reached()).toBe(0);
});

test('no token and no wrong key opens the sender’s routes, and no request writes a message', async () => {
  for (const endpoint of Object.values(SENDER_API))
    for (const client of [server.guest, server.owner, server.admin]) {
      const options = { method: 'POST', body: { busy: [] }, headers: { [SENDER_KEY.header]: 'wrong' } };
      expect((await refusal(client.send(endpoint.path, options))).status).toBe(404);
      expect((await refusal(client.send(endpoint.path, { ...options, headers: {} }))).status).toBe(404);
    }
  const [profile] = await addPool(server.owner, ['Max']);
  const forged = server.admin.collection('messages').create({ profile, kind: 'link', status: 'waiting' });
  expect((await refusal(forged)).status).toBe(403);
});

test('a restore holds what waited, until an owner decides', async () => {
  const [quinn] = await addPool(server.owner, ['Quinn']);
  const { id, fallDue } = await delayed(quinn);
  const hook = await call(server.owner, WEBHOOKS_API.add, {
    url: 'https://localhost/',
    types: ['alert.raised'],
  });
  await server.admin.backups.create('waiting.zip');
  fallDue();
  await becomes(id, { status: 'sent' });
  await server.admin.backups.restore('waiting.zip');
  await becomes(id, { status: 'held' });
  expect((await server.owner.collection('webhooks').getOne(hook.id)).status).toBe('held');
  await becomes(await sendLink(quinn), { status: 'sent' });
  expect(mailsTo('quinn')).toHaveLength(2);
  const matchmaker = await server.addUser('matchmaker');
  expect((await refusal(call(matchmaker, MESSAGES_API.retry, { ids: [id] }))).status).toBe(403);
  await call(server.owner, MESSAGES_API.release, { send: true });
  await becomes(id, { status: 'sent' });
});

test('a link to unsubscribe outlives the restore of a backup that has another key', async () => {
  const sql = (query: string) => server.admin.send('/api/sql', { method: 'POST', body: { query } });
  const profiles = await addPool(server.owner, ['Sven'], {
    consent: consent(true, ['matchmaking', 'marketing']),
  });
  await call(server.owner, MESSAGES_API.mailing, {
    id: newId(),
    profiles,
    subject: 'May',
    text: '{unsubscribe}',
  });
  const { url } = (await mail.mailTo('sven@')).headers.get('list').unsubscribe;
  // As a backup from 0.1.0 has, once it is migrated.
  await sql(`UPDATE _unsubscribe_key SET value = 'other' || value`);
  await server.admin.backups.create('rekeyed.zip');
  await sql('UPDATE _unsubscribe_key SET value = substr(value, 6)');
  const [later] = await addPool(server.owner, ['Later']);
  await server.admin.backups.restore('rekeyed.zip');
  await eventually(async () =>
    expect((await refusal(server.owner.collection('profiles').getOne(later))).status).toBe(404),
  );
  const body = new URLSearchParams('List-Unsubscribe=One-Click');
  expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
  expect((await call(server.owner, MESSAGES_API.audience, { profiles })).recipients).toBe(0);
});

test('nothing leaves a sample agency', async () => {
  const mark = (sample: number) =>
    server.admin.send('/api/sql', {
      method: 'POST',
      body: { query: `UPDATE agency SET sample = ${sample}` },
    });
  const [rosa] = await addPool(server.owner, ['Rosa']);
  await mark(1);
  try {
    await becomes(await sendLink(rosa), { status: 'sent', attempts: 0 });
    await refusal(server.admin.settings.testEmail('users', 'rosa@private.example', 'verification'));
    await refusal(
      call(server.owner, WEBHOOKS_API.add, { url: 'https://localhost/', types: ['alert.raised'] }),
    );
  } finally {
    await mark(0);
  }
  expect(mailsTo('rosa')).toEqual([]);
});

test('kill -9 repeats only the mail that was accepted and not yet recorded, and both its links work', async () => {
  const [nia, olaf, pia] = await addPool(server.owner, ['Nia', 'Olaf', 'Pia']);
  await becomes(await sendLink(nia), { status: 'sent' });
  mail.behave('swallow');
  const ids = [await sendLink(olaf), await sendLink(pia)];
  await eventually(() => expect(mailsTo('olaf')).toHaveLength(1));
  await server.kill();
  mail.behave('accept');
  await server.restart();
  for (const id of ids) await becomes(id, { status: 'sent' });
  expect(['nia', 'olaf', 'pia'].map((name) => mailsTo(name).length)).toEqual([1, 2, 1]);
  for (const letter of mailsTo('olaf')) {
    expect(letter.messageId).toBe(`<${ids[0]}@agency.example>`);
    await call(server.guest, LINKS_API.view, { secret: secretIn(letter) });
  }
  expect((await eventsAfter(server.owner)).map(({ type }) => type)).toContain('message.updated');
  expect((await server.run('verify')).code).toBe(0);
});
