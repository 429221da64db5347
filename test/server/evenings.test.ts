import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { pathOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { AT_THE_DOOR, timeLeftMs } from '@/domain/evenings/evening';
import { newId } from '@/domain/ids';
import { END_REASONS } from '@/domain/match';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/domain/time';
import { act, addMatch, addPackage } from '../support/desk';
import { addEvening, sampleGuest } from '../support/evenings';
import { eventually } from '../support/eventually';
import { issueLink } from '../support/guests';
import { type MailServer, startMailServer } from '../support/mailServer';
import { consent } from '../support/ranking';
import { addPeople, eventsAfter, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let mail: MailServer;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp });
});
afterEach(() => server.setClock(Date.now()));
afterAll(() => server.stop().then(mail.stop));

const rows = (collection: string) => server.owner.collection(collection);
const post = (client: TestServer['owner'], path: string, body: object) =>
  client.send(`/api/matchdeck/${path}`, { method: 'POST', body });
const twoAndTwo = () => [
  sampleGuest('Anna', 'woman'),
  sampleGuest('Clara', 'woman'),
  sampleGuest('Ben', 'man'),
  sampleGuest('Hugo', 'man'),
];
const mailsTo = (email: string) =>
  mail.inbox.filter(({ to }) => to.text.includes(email)).map(({ text }) => text);
const messagesOf = (profile: string) =>
  rows('messages').getFullList({ filter: `profile = "${profile}"`, sort: 'created' });

async function playAll(evening: Awaited<ReturnType<typeof addEvening>>) {
  const pairs = [];
  for (
    let round = await evening.host('next-round');
    round.seats.length > 0;
    round = await evening.host('next-round')
  )
    pairs.push(...round.seats.map(({ a, b }) => [a, b].sort().join()));
  return pairs;
}

const bothWays = (a: string, b: string, decision = 'like') => [
  { swiper: a, target: b, decision },
  { swiper: b, target: a, decision },
];

test('nobody sits with someone whom they block or were introduced to, or after withdrawing', async () => {
  const evening = await addEvening(server, [...twoAndTwo(), sampleGuest('Dan', 'man')]);
  const [anna, clara, ben, hugo, dan] = evening.profiles;
  await rows('profiles').update(ben, { neverIntroduce: [anna] });
  await rows('profiles').update(dan, { consent: consent(false) });
  await (await addMatch(server.owner, clara, hugo)).update({ stage: 'introduced' });
  expect((await playAll(evening)).sort()).toEqual(
    [[anna, hugo].sort().join(), [clara, ben].sort().join()].sort(),
  );
});

test('two hosts who press at once start one round, which can be paused and extended', async () => {
  const evening = await addEvening(server, twoAndTwo());
  const [first, second] = await Promise.all([0, 0].map((after) => evening.host('next-round', { after })));
  expect([first.round, first.seats.length, second]).toEqual([1, 2, first]);
  for (const step of ['pause', 'extend']) await evening.host('control', { step });
  server.setClock(Date.now() + HOUR_MS);
  await evening.host('control', { step: 'resume' });
  const card = await evening.phone(0, 'view');
  expect(Math.ceil(timeLeftMs(card, card.now) / MINUTE_MS)).toBe(6);
  await evening.host('release');
});

test('a guest learns only of mutual matches, only at the release, and once', async () => {
  const people = twoAndTwo();
  const evening = await addEvening(server, people);
  const [anna, clara, ben, hugo] = evening.profiles;
  const { customer } = await act(server.owner, 'sell', {
    profile: anna,
    package: (await addPackage(server.owner)).id,
  });
  await playAll(evening);
  const cardOf = async (place: number) => ({ ...(await evening.phone(place, 'view')), now: 0 });
  const seatWith = async (place: number, name: string) =>
    (await cardOf(place)).encounters.find(({ cardName }) => cardName === name).seat;
  await evening.phone(0, 'answer', { seat: await seatWith(0, 'Ben'), decision: 'like', note: 'Kind eyes' });
  const before = await cardOf(0);
  await evening.phone(2, 'answer', { seat: await seatWith(2, 'Anna'), decision: 'like' });
  await evening.host('answers', {
    answers: [
      { swiper: hugo, target: anna, decision: 'like' },
      { swiper: clara, target: ben, decision: 'like' },
    ],
  });
  expect(await cardOf(0)).toEqual(before);
  expect(JSON.stringify(before)).not.toMatch(/Sample"|@example/);
  expect(JSON.stringify([await eventsAfter(server.owner), await rows('seats').getFullList()])).not.toContain(
    'Kind eyes',
  );
  expect(
    (await refusal(evening.phone(1, 'answer', { seat: await seatWith(0, 'Ben'), decision: 'like' }))).status,
  ).toBe(404);

  await evening.host('control', { step: 'close' });
  expect(
    (await refusal(evening.phone(0, 'answer', { seat: await seatWith(0, 'Hugo'), decision: 'like' }))).status,
  ).toBe(403);
  expect((await evening.read('results')).guests.find(({ profile }) => profile === anna).text).toContain(
    people[2].email,
  );
  expect(await Promise.all([evening.host('release'), evening.host('release')])).toEqual([
    { matches: 1 },
    { matches: 1 },
  ]);
  await eventually(() => expect(people.map(({ email }) => mailsTo(email).length)).toEqual([1, 1, 1, 1]));
  expect((await Promise.all(evening.profiles.map(messagesOf))).flat()).toHaveLength(4);
  const told = people.map(({ email }) =>
    people.filter((other) => mailsTo(email)[0].includes(other.email)).map(({ cardName }) => cardName),
  );
  expect(told).toEqual([['Ben'], [], ['Anna'], []]);
  expect((await cardOf(0)).matches).toEqual([
    { number: 3, cardName: 'Ben', email: people[2].email, phone: '' },
  ]);
  expect((await rows('customers').getOne(customer)).used).toBe(0);
  expect((await rows('swipes').getFirstListItem(`swiper = "${anna}"`)).source).toBe('evening');
});

test('an answer that arrives after the one that replaced it is refused', async () => {
  const evening = await addEvening(server, [sampleGuest('Eva', 'woman'), sampleGuest('Max', 'man')]);
  await evening.host('next-round');
  const encounter = async () => (await evening.phone(0, 'view')).encounters[0];
  const { seat } = await encounter();
  const answer = (page: string, turn: number, decision: string) =>
    evening.phone(0, 'answer', { seat, page: page.repeat(15), turn, decision });
  await answer('a', 2, 'pass');
  expect((await refusal(answer('a', 1, 'like'))).status).toBe(409);
  expect((await encounter()).decision).toBe('pass');
  // A page that is opened afresh counts from 1 again.
  await answer('b', 1, 'like');
  expect((await encounter()).decision).toBe('like');
});

test('a release uses credits if the host says so, and withholds a pair of whom one has withdrawn', async () => {
  const evening = await addEvening(server, twoAndTwo());
  const [anna, clara, ben, hugo] = evening.profiles;
  const { customer } = await act(server.owner, 'sell', {
    profile: anna,
    package: (await addPackage(server.owner)).id,
  });
  await playAll(evening);
  expect(
    Object.keys((await refusal(evening.host('answers', { answers: bothWays(anna, clara) }))).response.data),
  ).toEqual(['answers.0.target']);
  await evening.host('answers', { answers: [...bothWays(anna, ben), ...bothWays(clara, hugo)] });
  await rows('profiles').update(hugo, { consent: consent(false, ['sharing']) });
  expect(await evening.host('release', { useCredits: true })).toEqual({ matches: 1 });
  expect([(await rows('customers').getOne(customer)).used, (await evening.phone(1, 'view')).matches]).toEqual(
    [1, []],
  );
});

test('a display gets the room by numbers alone, until the release', async () => {
  const display = await server.addDisplay();
  const evening = await addEvening(
    server,
    [sampleGuest('Anna', 'woman'), sampleGuest('Ben', 'man'), sampleGuest('Eve', 'woman', { seeking: [] })],
    { roundMinutes: 60 },
  );
  await evening.host('next-round');
  const { room } = await display.send('/api/matchdeck/board', {});
  expect(room).toEqual({
    status: 'running',
    round: 1,
    rounds: 0,
    roundEndsAt: expect.any(String),
    pausedMs: 0,
    tables: [[1, 1, 2]],
    sittingOut: [3],
  });
  server.setClock(Date.now() + 6 * HOUR_MS);
  expect((await display.send('/api/matchdeck/board', {})).room).toBeUndefined();
});

test('signing up keeps a waiting list, reminds the day before, and changes nobody who is known', async () => {
  const evening = await addEvening(server, [], { womenPlaces: 1, minAge: 30 });
  const [anna, clara] = twoAndTwo().map((guest) => ({ ...guest, birthDate: '1988-03-09' }));
  const [known] = await addPeople(server.owner, [{ ...anna, phone: '+49 171 5550123' }]);
  const signUp = (person: object) =>
    server.guest.send('/api/matchdeck/sign-up', {
      method: 'POST',
      body: { evening: evening.id, consent: true, ...person },
    });
  expect(
    Object.keys(
      (
        await refusal(
          signUp({ ...anna, birthDate: `${new Date().getFullYear() - 25}-01-01`, consent: false }),
        )
      ).response.data,
    ),
  ).toEqual(['birthDate', 'consent']);
  expect([
    await signUp({ ...anna, phone: '+49 30 5550199' }),
    await signUp(clara),
    await signUp(clara),
  ]).toEqual([false, true, true].map((isFull) => ({ isFull })));
  expect((await rows('profiles').getOne(known)).phone).toContain('171');
  const listed = await rows('attendees').getFullList({
    filter: `evening = "${evening.id}"`,
    sort: 'created',
  });
  expect(listed).toMatchObject([
    { profile: known, status: 'booked', number: 1 },
    { status: 'waiting', number: 0 },
  ]);
  await eventually(() => expect([mailsTo(anna.email).length, mailsTo(clara.email).length]).toEqual([1, 1]));

  expect(await evening.host('place', { profile: known, status: 'cancelled' })).toEqual({
    promoted: [listed[1].profile],
  });
  await eventually(() => expect(mailsTo(clara.email)[1]).toContain('You have a place'));
  server.setClock(Date.now() + 6.5 * DAY_MS);
  await eventually(() => expect(mailsTo(clara.email)[2]).toContain('look forward'));
  await eventually(async () =>
    expect((await messagesOf(known)).map(({ status }) => status).sort()).toEqual(['cancelled', 'sent']),
  );
});

test('an invitation goes once to each who may take part and wants one, and a plain write tells nobody', async () => {
  const evening = await addEvening(server, [sampleGuest('Hugo', 'man')], {}, 'booked');
  const anna = sampleGuest('Anna', 'woman');
  const profiles = await addPeople(server.owner, [
    anna,
    sampleGuest('Kim', 'woman', { status: 'suspended' }),
    sampleGuest('Una', 'woman', { consent: consent(false, ['marketing']) }),
  ]);
  expect([await evening.host('invite', { profiles }), await evening.host('invite', { profiles })]).toEqual([
    { invited: 2, mailed: 1 },
    { invited: 0, mailed: 0 },
  ]);
  expect((await mail.mailTo(anna.email)).html).toContain(
    `<a href="${server.url}/sign-up?evening=${evening.id}"`,
  );
  expect([await messagesOf(evening.profiles[0]), await messagesOf(profiles[2])]).toEqual([[], []]);
});

test('a download holds the guest’s own notes, and not those written about them', async () => {
  const evening = await addEvening(server, twoAndTwo());
  await playAll(evening);
  const { seat } = (await evening.phone(0, 'view')).encounters.find(({ cardName }) => cardName === 'Ben');
  await evening.phone(0, 'answer', { seat, decision: 'like', note: 'Kind eyes' });
  await evening.phone(2, 'answer', { seat, decision: 'pass', note: 'Too quiet' });
  const path = pathOf(PRIVACY_API.disclose, { id: evening.profiles[0] });
  const download = JSON.stringify(await server.owner.send(path, { method: 'POST' }));
  expect(download).toContain('Kind eyes');
  expect(download).not.toContain('Too quiet');
});

test('a card opens only with its own secret, and an erased guest leaves the others’ cards', async () => {
  const evening = await addEvening(server, twoAndTwo());
  await playAll(evening);
  const forged = evening.attendees[1] + evening.secrets[0].slice(15);
  expect((await refusal(evening.phone(0, 'view', { secret: forged }))).status).toBe(410);
  await server.owner.send(`/api/matchdeck/profiles/${evening.profiles[2]}/erase`, { method: 'POST' });
  expect((await evening.phone(0, 'view')).encounters.map(({ cardName }) => cardName)).toEqual(['Hugo']);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});

test('an erasure reaches the contacts in another guest’s mail', async () => {
  const people = twoAndTwo().slice(1, 3);
  const evening = await addEvening(server, people);
  const [clara, ben] = evening.profiles;
  await playAll(evening);
  await evening.host('answers', { answers: bothWays(clara, ben) });
  await evening.host('release');
  expect((await mail.mailTo(people[0].email)).text).toContain(people[1].email);
  await post(server.owner, `profiles/${ben}/erase`, {});
  expect(JSON.stringify([await messagesOf(clara), await eventsAfter(server.owner)])).not.toContain(
    people[1].email,
  );
});

test('neither a suggestion nor the desk gives an answer away before the release', async () => {
  const sharing = { consent: consent(true, ['matchmaking', 'sharing']) };
  const evening = await addEvening(server, [
    sampleGuest('Anna', 'woman', sharing),
    ...['Ben', 'Hugo', 'Dan'].map((name) => sampleGuest(name, 'man', sharing)),
  ]);
  const [anna, ben, hugo, dan] = evening.profiles;
  const { customer } = await act(server.owner, 'sell', {
    profile: anna,
    package: (await addPackage(server.owner)).id,
  });
  await rows('suggestions').create({ customer, candidate: ben });
  for (const candidate of [hugo, dan]) await post(server.owner, 'pitch', { customer, candidate });
  await rows('swipes').create({ swiper: anna, target: dan, decision: 'pass' });
  await playAll(evening);
  const cardsOf = async (profile: string) => {
    const { secret } = await issueLink(server.owner, profile);
    return (await post(server.guest, 'link/view', { secret })).cards;
  };
  const before = await cardsOf(anna);
  await evening.host('answers', { answers: [{ swiper: hugo, target: anna, decision: 'pass' }] });
  expect(await cardsOf(anna)).toEqual(before);
  await evening.host('answers', {
    answers: [ben, dan].map((target) => ({ swiper: anna, target, decision: 'like' })),
  });
  for (const man of [ben, dan]) expect([await cardsOf(man), await messagesOf(man)]).toEqual([[], []]);

  await evening.host('answers', { answers: bothWays(anna, ben) });
  const match = await rows('matches').getFirstListItem(`profileA = "${ben}" || profileB = "${ben}"`);
  expect(
    (await refusal(post(server.owner, 'introduce', { match: match.id }))).response.data.stage.message,
  ).toContain('evening');
  expect(await evening.host('release')).toEqual({ matches: 1 });
});

test('two who say yes at two evenings hold up the release of neither', async () => {
  const first = await addEvening(server, twoAndTwo().slice(1, 3));
  const second = await addEvening(server, []);
  const [clara, ben] = first.profiles;
  for (const profile of [clara, ben])
    await rows('attendees').create({ evening: second.id, profile, status: 'arrived' });
  for (const evening of [first, second]) {
    await playAll(evening);
    await evening.host('answers', { answers: bothWays(clara, ben) });
  }
  for (const evening of [first, second]) expect(await evening.host('release')).toEqual({ matches: 1 });
});

test('a walk-in who is merged into their booked profile keeps their seat, number and card', async () => {
  const evening = await addEvening(server, twoAndTwo());
  const [twin] = evening.profiles;
  const [survivor] = await addPeople(server.owner, [sampleGuest('Anna', 'woman')]);
  await rows('attendees').create({ evening: evening.id, profile: survivor, status: 'booked' });
  await evening.host('next-round');
  await post(server.owner, 'merge', { survivor, twin });
  expect((await evening.host('next-round')).seats).toHaveLength(2);
  const card = await evening.phone(0, 'view');
  expect([card.number, card.encounters.length]).toEqual([1, 2]);
  const waited = [{ swiper: twin, target: evening.profiles[2], decision: 'like' }];
  expect(await evening.host('answers', { answers: waited })).toEqual({ answers: 1 });
});

test('a late release leaves out an ended match, thanks who only sat out, and shows no later contact', async () => {
  const evening = await addEvening(server, [...twoAndTwo(), sampleGuest('Eve', 'woman', { seeking: [] })]);
  const [anna, clara, ben, hugo, eve] = evening.profiles;
  await playAll(evening);
  await evening.host('answers', { answers: [...bothWays(anna, ben), ...bothWays(clara, hugo)] });
  await evening.host('control', { step: 'close' });
  expect((await refusal(evening.host('next-round'))).message).toBe('The cards are closed.');
  const match = await rows('matches').getFirstListItem(`profileA = "${hugo}" || profileB = "${hugo}"`);
  await rows('matches').update(match.id, { stage: 'ended', endReason: END_REASONS[0] });
  server.setClock(Date.now() + 15 * DAY_MS);
  expect(await evening.host('release')).toEqual({ matches: 1 });
  expect((await messagesOf(eve)).map(({ kind }) => kind)).toEqual(['eveningThanks']);
  await rows('profiles').update(ben, { phone: '+49 171 5550177' });
  expect((await evening.phone(0, 'view')).matches).toEqual([
    { number: 3, cardName: 'Ben', email: expect.stringContaining('ben.'), phone: '' },
  ]);
});

test('a known person of unknown gender takes a place, and nobody passes those who wait', async () => {
  const evening = await addEvening(server, [], { womenPlaces: 1 });
  const [anna, clara, eve] = ['Anna', 'Clara', 'Eve'].map((name) =>
    sampleGuest(name, 'woman', { birthDate: '1988-03-09' }),
  );
  const [known] = await addPeople(server.owner, [{ email: anna.email }]);
  const signUp = async (person: object) =>
    (await post(server.guest, 'sign-up', { evening: evening.id, consent: true, ...person })).isFull;
  expect([await signUp(anna), await signUp(clara)]).toEqual([false, true]);
  expect(await rows('profiles').getOne(known)).toMatchObject({ name: '', gender: 'woman', seeking: ['man'] });
  await rows('evenings').update(evening.id, { womenPlaces: 2 });
  expect(await signUp(eve)).toBe(true);
});

test('the waiting list goes by signing up, not by invitation, and nobody waits behind someone barred', async () => {
  const [anna, clara, eve, ida] = ['Anna', 'Clara', 'Eve', 'Ida'].map((name) =>
    sampleGuest(name, 'woman', { birthDate: '1988-03-09' }),
  );
  const evening = await addEvening(server, [anna, clara, eve], { womenPlaces: 1 }, 'invited');
  const [first, last, second] = evening.profiles;
  const signUp = async (person: object) =>
    (await post(server.guest, 'sign-up', { evening: evening.id, consent: true, ...person })).isFull;
  const cancel = async (profile: string) =>
    (await evening.host('place', { profile, status: 'cancelled' })).promoted;
  for (const person of [anna, eve, clara]) await signUp(person);
  expect(await cancel(first)).toEqual([second]);
  await rows('profiles').update(last, { consent: consent(false) });
  expect([await cancel(second), await signUp(ida)]).toEqual([[], false]);
});

test('a cancelled guest can sign up again, and staff hear of one who may not take part', async () => {
  const [anna, clara, kim] = ['Anna', 'Clara', 'Kim'].map((name) =>
    sampleGuest(name, 'woman', { birthDate: '1988-03-09' }),
  );
  const evening = await addEvening(server, [anna, clara], { womenPlaces: 1 }, 'cancelled');
  const [twin, suspended] = await addPeople(server.owner, [anna, { ...kim, status: 'suspended' }]);
  const signUp = (person: object) =>
    post(server.guest, 'sign-up', { evening: evening.id, consent: true, ...person });
  const statuses = async () => {
    const listed = await rows('attendees').getFullList({ filter: `evening = "${evening.id}"` });
    return Object.fromEntries(listed.map(({ profile, status }) => [profile, status]));
  };
  const [first, second] = evening.profiles;
  for (const person of [anna, clara, kim, kim]) await signUp(person);
  expect(await statuses()).toEqual({ [first]: 'booked', [second]: 'waiting' });
  await eventually(() => expect(mailsTo(anna.email)).toEqual([expect.stringContaining('You have a place')]));
  expect(await rows('tasks').getFullList({ filter: `profile = "${suspended}"` })).toMatchObject([
    { title: expect.stringContaining('Answer their sign-up') },
  ]);

  await evening.host('place', { profile: twin, status: 'booked' });
  await evening.host('place', { profile: first, status: 'cancelled' });
  await signUp(anna);
  expect(await statuses()).toEqual({ [first]: 'cancelled', [second]: 'waiting', [twin]: 'booked' });
});

test('a walk-in is kept from whoever their profile in the pool must not meet', async () => {
  const men = ['Ben', 'Hugo', 'Dan', 'Emil'].map((name) => sampleGuest(name, 'man'));
  const atTheDoor = consent(true).map((given) => ({ ...given, source: AT_THE_DOOR }));
  const evening = await addEvening(server, [sampleGuest('Wilma', 'woman', { consent: atTheDoor }), ...men]);
  const [walkIn, ben, hugo, dan, emil] = evening.profiles;
  const [known] = await addPeople(server.owner, [
    sampleGuest('Wilma', 'woman', { neverIntroduce: [ben] }),
    sampleGuest('Wilma', 'man', { neverIntroduce: [emil] }),
  ]);
  await rows('profiles').update(hugo, { neverIntroduce: [known] });
  await (await addMatch(server.owner, known, dan)).update({ stage: 'introduced' });
  expect(await playAll(evening)).toEqual([[walkIn, emil].sort().join()]);
  await rows('profiles').update(known, { status: 'suspended' });
  const { guests } = await evening.read('overview');
  expect(guests.find(({ profile }) => profile === walkIn).twins).toEqual([{ id: known, isBarred: true }]);

  await post(server.owner, 'duplicates/distinguish', { a: known, b: walkIn });
  expect(await playAll(evening)).toHaveLength(3);
});

test('numbers and codes that were given offline hold, and only a number that is taken changes', async () => {
  const evening = await addEvening(server, twoAndTwo());
  const spare = [newId(), newId(), newId(), newId(), newId()];
  const secrets = await evening.read(`secrets?spare=${spare.join()}`);
  const profiles = await addPeople(server.owner, spare.length);
  const numbers = [];
  for (const [place, doorNumber] of [3, 4, 5, 6, 0].entries()) {
    const [id, profile] = [spare[place], profiles[place]];
    await rows('attendees').create({ id, evening: evening.id, profile, status: 'arrived', doorNumber });
    numbers.push((await post(server.guest, 'scorecard/view', { secret: secrets[id] })).number);
  }
  expect(numbers).toEqual([901, 902, 5, 6, 7]);
});

test('with two evenings at once, each display shows the one that chose it', async () => {
  server.setClock(Date.now() + 30 * DAY_MS);
  const displays = await Promise.all([1, 2, 3].map(() => server.addDisplay()));
  const [here, there] = displays.map(({ authStore }) => authStore.record.id);
  const small = await addEvening(server, twoAndTwo().slice(1, 3), { displays: [here] });
  const large = await addEvening(server, twoAndTwo());
  const tablesShown = () =>
    Promise.all(
      displays.map(async (display) => (await display.send('/api/matchdeck/board', {})).room?.tables.length),
    );
  for (const evening of [small, large]) await evening.host('next-round');
  expect(await tablesShown()).toEqual([1, 2, 2]);
  await rows('evenings').update(large.id, { displays: [there] });
  expect(await tablesShown()).toEqual([1, 2, undefined]);

  await rows('displays').delete(here);
  displays.shift();
  expect(await tablesShown()).toEqual([2, undefined]);
  expect((await refusal(rows('evenings').update(large.id, { displays: [here] }))).status).toBe(400);
  for (const evening of [small, large]) await evening.host('release');
});

describe('when Node is in trouble', () => {
  let folder: string;
  let troubled: TestServer;
  const beforeEachErrand = (code: string) =>
    writeFileSync(`${folder}/trouble.cjs`, `if (process.argv[1].endsWith('errand.cjs')) { ${code} }`);

  beforeAll(async () => {
    folder = mkdtempSync(`${tmpdir()}/matchdeck-test-`);
    beforeEachErrand('');
    troubled = await startServer({ env: { NODE_OPTIONS: `--require ${folder}/trouble.cjs` } });
  });
  afterAll(() => troubled.stop().finally(() => rmSync(folder, { recursive: true })));

  test('a round that it fails to seat is refused with the reason, and can be started again', async () => {
    const evening = await addEvening(troubled, twoAndTwo());
    beforeEachErrand('process.exit(1);');
    await expect(evening.host('next-round', { after: 0 })).rejects.toMatchObject({
      status: 503,
      message: expect.stringContaining('could not be seated (exit status 1)'),
    });
    beforeEachErrand('');
    const { round, seats } = await evening.host('next-round', { after: 0 });
    expect([round, seats.length]).toEqual([1, 2]);
  });

  test('no write waits for a seating that hangs, and a guest who leaves meanwhile is not seated', async () => {
    const evening = await addEvening(troubled, twoAndTwo());
    const hanging = `${folder}/hanging`;
    beforeEachErrand(`
      fs = require('node:fs');
      fs.writeFileSync('${hanging}', '');
      while (fs.existsSync('${hanging}')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`);
    const round = evening.host('next-round', { after: 0 });
    await eventually(() => expect(existsSync(hanging)).toBe(true));
    await troubled.owner.collection('attendees').update(evening.attendees[0], { status: 'left' });
    beforeEachErrand('');
    rmSync(hanging);
    expect((await round).seats).toEqual([{ table: 1, a: evening.profiles[1], b: expect.any(String) }]);
  });
});

test('a guest who leaves while two hosts start a round is seated only if the round came first', async () => {
  const evening = await addEvening(server, twoAndTwo());
  const before = (await server.snapshot()).head;
  const [first, , second] = await Promise.all([
    evening.host('next-round', { after: 0 }),
    rows('attendees').update(evening.attendees[0], { status: 'left' }),
    evening.host('next-round', { after: 0 }),
  ]);
  expect(second).toEqual(first);
  const types = (await eventsAfter(server.owner, before)).map(({ type }) => type);
  const leftFirst = types.indexOf('attendee.updated') < types.indexOf('seat.created');
  expect(first.seats).toHaveLength(leftFirst ? 1 : 2);
  expect((await playAll(evening)).join()).not.toContain(evening.profiles[0]);
});
