import { DAY_MS, HOUR_MS, toInstant } from '@/domain/time';
import { LINKS_API } from '@/protocol/links';
import { addMatch } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPool, issueLink, suggest } from '../support/guests';
import { startMailServer } from '../support/mailServer';
import { PIXEL } from '../support/pixel';
import { consent } from '../support/ranking';
import { eventsAfter, refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;

beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

async function linkOf(profile: string) {
  const { id, secret } = await issueLink(server.owner, profile);
  const call = (route: keyof typeof LINKS_API, body: object = {}) =>
    server.guest.send(LINKS_API[route].path, { method: 'POST', body: { secret, ...body } });
  return {
    id,
    secret,
    call,
    names: async () => (await call('view')).cards.map((card: { firstName: string }) => card.firstName),
    photo: (card: string, photo = 0) =>
      fetch(server.url + LINKS_API.photo.path, {
        method: 'POST',
        body: JSON.stringify({ secret, card, photo }),
      }),
  };
}

const head = async () => (await server.snapshot()).head;
const statusOf = async (request: Promise<unknown>) => (await refusal(request)).status;
const edit = (id: string, values: object) => server.owner.collection('profiles').update(id, values);

test('a link reveals and changes nothing beyond its own cards', async () => {
  const { owner, guest } = server;
  const [anna, ben, carl, dan, ida, jon] = await addPool(owner, ['Anna', 'Ben', 'Carl', 'Dan', 'Ida', 'Jon']);
  for (const id of [ben, carl, jon]) await edit(id, { photos: new File([PIXEL], 'sample.png') });
  await owner.collection('notes').create({ profile: ben, text: 'A private note' });
  const [sent] = await suggest(owner, anna, [ben]);
  const others = [
    ...(await suggest(owner, anna, [carl], 'shortlisted')),
    ...(await suggest(owner, anna, [dan], 'proposed')),
    ...(await suggest(owner, ida, [jon])),
  ];
  const othersMatch = await addMatch(owner, ida, dan);
  await othersMatch.update({ stage: 'met', introducedAt: toInstant(Date.now() - HOUR_MS) });
  const link = await linkOf(anna);
  const before = await head();

  expect(await link.call('view')).toMatchObject({
    agency: expect.any(String),
    firstName: 'Anna',
    cards: [{ id: sent, firstName: 'Ben', age: 39, summary: 'Ben plays the <b>cello</b>.', photos: 1 }],
    dates: [],
  });
  expect(JSON.stringify(await link.call('view'))).not.toMatch(/Surname|private|5550199/i);
  const photo = await link.photo(sent);
  expect([photo.status, photo.headers.get('Content-Type'), photo.headers.get('Cache-Control')]).toEqual([
    200,
    'image/png',
    'no-store',
  ]);
  expect((await link.photo(sent, 1)).status).toBe(404);
  for (const card of [...others, ben, 'nobody000000000']) {
    expect((await link.photo(card)).status).toBe(404);
    expect(await statusOf(link.call('answer', { card, decision: 'like' }))).toBe(404);
  }
  const feedback = { match: othersMatch.id, dateNumber: 1, verdict: 'keen', profile: ida };
  expect(await statusOf(link.call('feedback', feedback))).toBe(404);
  expect(await statusOf(link.call('answer', { card: sent, decision: 'maybe' }))).toBe(400);
  expect(
    await statusOf(guest.send('/api/matchdeck/snapshot', { headers: { Authorization: link.secret } })),
  ).toBe(401);
  expect(await head()).toBe(before);

  await link.call('answer', { card: sent, decision: 'like', swiper: ida, target: jon, source: 'desk' });
  expect((await eventsAfter(owner, before)).map(({ type, data }) => [type, data])).toEqual([
    ['swipe.created', expect.objectContaining({ swiper: anna, target: ben, source: 'link', enteredBy: '' })],
    ['suggestion.updated', { status: 'accepted', waitingSince: expect.any(String) }],
  ]);
  expect((await link.photo(sent)).status).toBe(404);
});

test('a candidate answers too, and answering again changes nothing', async () => {
  const [eva, finn] = await addPool(server.owner, ['Eva', 'Finn']);
  const [card] = await suggest(server.owner, eva, [finn]);
  const [hers, his] = [await linkOf(eva), await linkOf(finn)];
  const { totals } = await server.snapshot();
  await Promise.all([1, 2, 3].map(() => hers.call('answer', { card, decision: 'like' })));
  expect([await hers.names(), await his.names()]).toEqual([[], ['Eva']]);
  await his.call('answer', { card, decision: 'like' });
  const answered = await server.snapshot();
  expect(answered.totals).toMatchObject({ swipes: totals.swipes + 2, matches: totals.matches + 1 });
  await his.call('answer', { card, decision: 'pass', reason: 'Age' });
  expect(await head()).toBe(answered.head);
});

test('a card goes when its person may no longer be shown, or was answered elsewhere', async () => {
  const [gia, ...men] = await addPool(server.owner, ['Gia', 'Hal', 'Ivo', 'Kai', 'Leo', 'Max']);
  await suggest(server.owner, gia, men);
  const link = await linkOf(gia);
  await edit(men[0], { consent: [...consent(), ...consent(false, ['sharing'], '2021-01-01')] });
  await edit(men[1], { status: 'paused' });
  await edit(men[2], { neverIntroduce: [gia] });
  await swipe(server.owner, gia, men[3], 'pass');
  await edit(men[4], { name: 'Surname, Max' });
  expect(await link.names()).toEqual(['Max']);
});

test('after a date it takes each side’s feedback once, and shows neither to the other', async () => {
  const [clara, hugo] = await addPool(server.owner, ['Clara', 'Hugo']);
  const match = await addMatch(server.owner, clara, hugo);
  const [hers, his] = [await linkOf(clara), await linkOf(hugo)];
  const date = { match: match.id, dateNumber: 1 };
  await match.update({ stage: 'introduced', introducedAt: toInstant(Date.now() - 5 * HOUR_MS) });
  await match.update({ dateAt: toInstant(Date.now() + HOUR_MS) });
  expect(await statusOf(hers.call('feedback', { ...date, verdict: 'keen' }))).toBe(404);
  await match.update({ dateAt: toInstant(Date.now() - HOUR_MS) });

  const unspoken = await his.call('view');
  expect(unspoken.dates).toEqual([{ ...date, firstName: 'Clara' }]);
  await hers.call('feedback', { ...date, verdict: 'keen', comment: 'Lovely' });
  await hers.call('feedback', { ...date, verdict: 'not keen' });
  expect(await his.call('view')).toEqual(unspoken);
  await his.call('feedback', { ...date, verdict: 'keen' });
  expect(await match.read()).toMatchObject({ stage: 'second date', verdictA: 'keen', verdictB: 'keen' });
  expect(await server.owner.collection('feedback').getFullList({ sort: 'created' })).toMatchObject([
    { profile: clara, about: hugo, comment: 'Lovely' },
    { profile: hugo, about: clara },
  ]);
});

test('a link ends when it is revoked, expires, or its holder is suspended', async () => {
  const [ola, pia] = await addPool(server.owner, ['Ola', 'Pia']);
  const [revoked, expired, kept, suspended] = await Promise.all([ola, ola, ola, pia].map(linkOf));
  await server.owner.collection('links').delete(revoked.id);
  await server.admin
    .collection('links')
    .update(expired.id, { expiresAt: toInstant(Date.now() - 91 * DAY_MS) });
  await edit(pia, { status: 'suspended' });
  for (const { call } of [revoked, expired, suspended])
    for (const route of ['view', 'photo', 'answer', 'feedback'] as const)
      expect(await statusOf(call(route))).toBe(410);
  expect(await statusOf(kept.call('view', { secret: undefined }))).toBe(410);
  expect(await kept.names()).toEqual([]);
  expect(await statusOf(issueLink(server.owner, pia))).toBe(400);
  expect(await statusOf(issueLink(server.owner, ola, 91))).toBe(400);

  await server.admin.collection('links').update(kept.id, { expiresAt: toInstant(Date.now() - DAY_MS) });
  await server.admin.crons.run('forgetExpiredLinks');
  await eventually(async () =>
    expect(
      await server.owner.collection('links').getFullList({ filter: `profile = "${ola}"` }),
    ).toMatchObject([{ id: kept.id }]),
  );
});

test('the server keeps a hash of the secret, and shows staff not even that', async () => {
  const { id, secret } = await linkOf((await addPool(server.owner, ['Rita']))[0]);
  const stored = await server.admin.collection('links').getOne(id);
  expect(secret).toMatch(/^\w{43}$/);
  expect(JSON.stringify(stored)).not.toContain(secret);
  const forStaff = [await server.owner.collection('links').getOne(id), await eventsAfter(server.owner)];
  expect(JSON.stringify(forStaff)).not.toContain(stored.secretHash);
  expect((await server.run('verify')).code).toBe(0);
});

test('its holder is mailed a link, once mail is set up', async () => {
  const [sam] = await addPool(server.owner, ['Sam'], { cardName: '<b>Sam</b>' });
  const mail = (secret: string) =>
    server.owner.send(LINKS_API.mail.path, { method: 'POST', body: { secret } });
  const early = await issueLink(server.owner, sam);
  expect([early.mailTo, await statusOf(mail(early.secret))]).toEqual(['', 400]);

  const { smtp, inbox, stop } = await startMailServer();
  try {
    await server.admin.settings.update({ smtp, meta: { appURL: `${server.url}/` } });
    const { secret, mailTo } = await issueLink(server.owner, sam);
    await mail(secret);
    await eventually(() => expect(inbox).toHaveLength(1));
    expect([mailTo, inbox[0].to.text]).toEqual(['sam@private.example', mailTo]);
    expect(inbox[0].text).toContain('Hello <b>Sam</b>,');
    expect(inbox[0].text).toContain(`${server.url}/link#`);
  } finally {
    await stop();
  }
});
