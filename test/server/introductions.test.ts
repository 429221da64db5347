import { AGENCY_ID } from '@/domain/agency';
import { DAY_MS, MINUTE_MS, toInstant } from '@/domain/time';
import { DESK_API } from '@/protocol/desk';
import { call } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { LINKS_API } from '@/protocol/links';
import { MESSAGES_API } from '@/protocol/sending';
import { act, addMatch, addPackage } from '../support/desk';
import { eventually } from '../support/eventually';
import { addPool, issueLink, suggest } from '../support/guests';
import { importAs } from '../support/importing';
import { entryIn } from '../support/invitations';
import { type MailServer, startMailServer } from '../support/mailServer';
import { consent } from '../support/ranking';
import { refusal, swipe } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let mail: MailServer;
let bell: string;
/** Noon in New York in winter. Each test has a year of its own, and so finds no message of another's due. */
let noonMs: number;
let year = new Date().getFullYear();

const day = (days: number, hoursAfterNoon = 0) => noonMs + days * DAY_MS + hoursAfterNoon * 60 * MINUTE_MS;

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
  await server.admin.settings.update({ smtp: mail.smtp, meta: { senderAddress: 'desk@agency.example' } });
  await rows('agency').update(AGENCY_ID, { timeZone: 'America/New_York', dateFormat: 'DD.MM.YYYY' });
  [bell] = await addPool(server.owner, ['Bell']);
});
beforeEach(async () => {
  noonMs = Date.UTC((year += 1), 0, 10, 17);
  await rows('agency').update(AGENCY_ID, { autoRemind: false });
  await passTo(noonMs);
  mail.inbox.length = 0;
});
afterAll(() => Promise.all([server.stop(), mail.stop()]));

const rows = (name: string) => server.owner.collection(name);
const step = (name: keyof typeof INTRODUCTIONS_API, body: object) =>
  server.owner.send(INTRODUCTIONS_API[name].path, { method: 'POST', body });

/** Sets the clock, and waits until the sender has dealt with all that is due by then. */
async function passTo(epochMs: number) {
  server.setClock(epochMs);
  // Any write of a message wakes the sender, which would otherwise take a second to look.
  await call(server.owner, MESSAGES_API.send, { kind: 'link', profile: bell, draft: { delivery: 'hand' } });
  const filter = `status = "waiting" && dueAt <= "${toInstant(epochMs + 5000)}"`;
  await eventually(async () => expect(await rows('messages').getFullList({ filter })).toEqual([]));
}

async function person(id: string) {
  const { email } = await rows('profiles').getOne(id);
  const view = async () => {
    const { secret } = await issueLink(server.owner, id);
    return { secret, ...(await call(server.guest, LINKS_API.view, { secret })) };
  };
  return {
    id,
    email,
    cards: async () => (await view()).cards,
    /** The kind and status of each message to them, oldest first. */
    messages: async () =>
      (await rows('messages').getFullList({ filter: `profile = "${id}" && user = ""`, sort: '@rowid' })).map(
        ({ kind, status }) => `${kind} ${status}`,
      ),
    async answer(decision: 'like' | 'pass') {
      const { secret, cards } = await view();
      await call(server.guest, LINKS_API.answer, { secret, card: cards[0].id, decision });
    },
    nextMail: () => mail.mailTo(email),
  };
}

let pairs = 0;

async function addPair(creditRule = 'details sent') {
  pairs += 1;
  const [her, him] = await Promise.all(
    (
      await addPool(server.owner, [`Anna${pairs}x`, `Ben${pairs}x`], { phone: `+49 30 555${1000 + pairs}` })
    ).map(person),
  );
  const { id } = await addPackage(server.owner, { creditRule });
  const matchmaker = server.owner.authStore.record!.id;
  const { customer } = await act(server.owner, 'sell', { profile: her.id, package: id, matchmaker });
  return {
    her,
    him,
    customer,
    pitch: (more = {}) => step('pitch', { customer, candidate: him.id, ...more }),
    suggestion: () => rows('suggestions').getFirstListItem(`customer = "${customer}"`),
    owed: async () => (await rows('customers').getOne(customer)).owed,
  };
}

async function introducedPair() {
  const pair = await addPair();
  const match = await addMatch(server.owner, pair.her.id, pair.him.id);
  await match.update({ stage: 'introduced' });
  const book = (epochMs: number, more = {}) =>
    step('book', { match: match.id, dateAt: new Date(epochMs), datePlace: 'Café Lark', ...more });
  return { ...pair, match, book };
}

describe('a pitch', () => {
  test('asks the candidate once, after the customer’s yes, and tells the matchmaker of the second', async () => {
    const { her, him, pitch, owed } = await addPair();
    const drafts = [{ kind: 'pitch', profile: him.id, subject: 'For you', text: 'Look: {link}' }];
    const request = { whyForCustomer: 'He sails.', whyForCandidate: 'She rows.', drafts };
    await Promise.all([pitch(request), pitch(request)]);
    await her.nextMail();
    expect(await her.cards()).toMatchObject([{ why: 'He sails.' }]);
    expect([await him.cards(), await him.messages(), await owed()]).toEqual([[], [], 5]);
    await her.answer('like');
    expect((await him.nextMail()).subject).toBe('For you');
    expect(await him.cards()).toMatchObject([{ why: 'She rows.' }]);
    await him.answer('like');
    expect((await mail.mailTo(server.owner.authStore.record!.email)).subject).toContain('both said yes');
    expect([await her.messages(), await him.messages()]).toEqual([['pitch sent'], ['pitch sent']]);
  });

  test('to the candidate first costs the customer nothing, and shows them nothing, before his yes', async () => {
    const { her, him, pitch, owed, suggestion } = await addPair();
    await pitch({ first: 'candidate' });
    expect([await her.cards(), await her.messages(), await owed()]).toEqual([[], [], 6]);
    expect((await refusal(pitch({ first: 'customer' }))).message).toContain('already been asked first');
    await him.answer('like');
    await her.nextMail();
    expect([(await her.cards()).length, await owed()]).toEqual([1, 5]);
    expect(await suggestion()).toMatchObject({ status: 'sent', candidateAnswer: 'like' });
  });

  test.each([
    ['customer', 'first'],
    ['candidate', 'first'],
    ['customer', 'second'],
    ['candidate', 'second'],
  ])('to the %s first tells nobody of the %s one’s no', async (first, who) => {
    const { her, him, pitch } = await addPair();
    const [one, other] = first === 'customer' ? [her, him] : [him, her];
    await pitch({ first });
    await one.answer(who === 'first' ? 'pass' : 'like');
    if (who === 'second') await other.answer('pass');
    expect([await one.cards(), await other.cards()]).toEqual([[], []]);
    expect([(await one.messages()).length, (await other.messages()).length]).toEqual([
      1,
      Number(who === 'second'),
    ]);
  });

  test('waits for a yes at the desk to be undone, and asks when it is given again', async () => {
    const { her, him, pitch } = await addPair();
    const { suggestion } = await pitch();
    await rows('swipes').delete((await swipe(server.owner, her.id, him.id, 'like')).id);
    await passTo(day(0, 1));
    expect([await him.messages(), await him.cards()]).toEqual([['pitch cancelled'], []]);
    await call(server.owner, DESK_API.answer, { suggestion, decision: 'like' });
    await passTo(day(0, 2));
    expect(await him.messages()).toEqual(['pitch cancelled', 'pitch sent']);
  });

  test('gives the credit back when the candidate’s yes is undone before the customer has heard', async () => {
    const { her, him, pitch, owed } = await addPair();
    await pitch({ first: 'candidate' });
    await rows('swipes').delete((await swipe(server.owner, him.id, her.id, 'like')).id);
    expect([await her.messages(), await her.cards(), await owed()]).toEqual([['pitch cancelled'], [], 6]);
    expect(await him.cards()).toHaveLength(1);
  });

  test('leaves a customer who has gone on hold to their matchmaker', async () => {
    const { her, him, customer, pitch, owed } = await addPair();
    const { suggestion } = await pitch({ first: 'candidate' });
    await rows('holds').create({ customer, endsOn: `${year}-03-01` });
    await him.answer('like');
    expect([await her.messages(), await owed()]).toEqual([[], 6]);
    await Promise.all([step('remind', { suggestion }), step('remind', { suggestion })]);
    expect([(await her.messages()).length, (await her.cards()).length]).toEqual([1, 1]);
  });

  test('leaves a candidate who has paused to the matchmaker', async () => {
    const { her, him, pitch } = await addPair();
    await pitch();
    await rows('profiles').update(him.id, { status: 'paused' });
    await swipe(server.owner, her.id, him.id, 'like');
    expect(await him.messages()).toEqual([]);
  });

  test('is refused when it comes after a withdrawal, with a mistyped field, or without consent', async () => {
    const { her, him, pitch } = await addPair();
    const drafts = [{ kind: 'pitch', profile: him.id, text: '{lnik}' }];
    expect((await refusal(pitch({ drafts }))).message).toContain('no field {lnik}');
    await suggest(server.owner, her.id, [him.id], 'withdrawn');
    expect((await refusal(pitch({ seenStatus: 'shortlisted' }))).message).toContain('withdrawn');
    await rows('profiles').update(him.id, { consent: consent(false, ['sharing'], '2021-01-01') });
    expect((await refusal(pitch({ first: 'candidate' }))).message).toContain('not consented');
    expect([await her.messages(), await him.messages()]).toEqual([[], []]);
  });

  test('neither shows nor reminds someone who has come into a relationship, until that ends', async () => {
    const { her, him, pitch } = await addPair();
    const { suggestion } = await pitch();
    const [hers, his] = await addPool(server.owner, ['Carl', 'Dora']);
    for (const [one, partner, reason] of [
      [him.id, his, 'The other person is in a relationship'],
      [her.id, hers, 'This person is in a relationship'],
    ]) {
      const match = await addMatch(server.owner, one, partner);
      for (const stage of ['introduced', 'met', 'relationship']) await match.update({ stage });
      expect(await her.cards()).toHaveLength(one === him.id ? 0 : 1);
      expect((await refusal(step('remind', { suggestion }))).message).toContain(reason);
      await match.update({ stage: 'ended', endReason: 'other' });
    }
  });

  test('is over once it is withdrawn, even if the candidate is shortlisted again', async () => {
    const { him, pitch } = await addPair();
    const { suggestion } = await pitch({ first: 'candidate' });
    for (const status of ['withdrawn', 'shortlisted'])
      await rows('suggestions').update(suggestion, { status });
    expect(await him.cards()).toEqual([]);
    expect((await refusal(rows('suggestions').update(suggestion, { first: 'candidate' }))).status).toBe(400);
  });
});

test('plain writes, an import and a merge send nothing', async () => {
  const plain = await addPair();
  await suggest(server.owner, plain.her.id, [plain.him.id]);
  expect(await plain.him.cards()).toHaveLength(1);
  const match = await addMatch(server.owner, plain.her.id, plain.him.id);
  await match.update({ stage: 'introduced' });
  await match.update({ dateAt: toInstant(day(5)) });

  const imported = await addPair();
  await imported.pitch();
  await importAs(
    server.owner,
    'swipes',
    `from_ref,to_ref,decision\n${imported.her.email},${imported.him.email},like`,
  );
  expect((await imported.suggestion()).status).toBe('accepted');

  const merged = await addPair();
  await merged.pitch({ first: 'candidate' });
  const [twin] = await addPool(server.owner, ['Twin']);
  await swipe(server.owner, twin, merged.her.id, 'like');
  await server.owner.send('/api/matchdeck/merge', {
    method: 'POST',
    body: { survivor: merged.him.id, twin },
  });
  expect((await merged.suggestion()).candidateAnswer).toBe('like');

  for (const one of [plain.her, plain.him, imported.him, merged.her])
    expect(await one.messages()).toEqual([]);
});

test('introducing sends each the other’s contacts once, as text, and uses one credit', async () => {
  const { her, him, owed } = await addPair('contacts released');
  await rows('profiles').update(him.id, { cardName: '<b>Ben</b>\r\nBcc: eve@elsewhere.example' });
  const { id: match } = await addMatch(server.owner, her.id, him.id);
  await Promise.all([step('introduce', { match }), step('introduce', { match })]);
  const [hers, his] = [await her.nextMail(), await him.nextMail()];
  expect([hers.text, his.text]).toEqual([him, her].map(({ email }) => expect.stringContaining(email)));
  expect(hers.subject).toBe('You and <b>Ben</b> Bcc: eve@elsewhere.example both said yes');
  expect([hers.bcc, hers.html]).toEqual([undefined, expect.not.stringMatching(/<b>|Surname/)]);
  expect([(await her.messages()).length, await owed()]).toEqual([1, 5]);

  await step('book', { match, dateAt: new Date(day(1)), datePlace: 'Lark; 1st floor,\nEND:VEVENT' });
  expect(entryIn(await her.nextMail())).toMatchObject({
    title: '<b>Ben</b> Bcc: eve@elsewhere.example',
    place: 'Lark; 1st floor, END:VEVENT',
  });
});

test('a like that is taken back stops the contacts, and the reminder of a date', async () => {
  const { her, him, match, book } = await introducedPair();
  await book(day(5));
  await her.nextMail();
  const like = await rows('swipes').getFirstListItem(`swiper = "${him.id}"`);
  await rows('swipes').update(like.id, { decision: 'pass' });
  expect((await refusal(step('introduce', { match: match.id }))).message).toContain('taken back');
  await passTo(day(4));
  expect((await her.messages()).slice(0, 2)).toEqual(['invitation sent', 'dateReminder cancelled']);
});

test('nobody is introduced to, or invited to meet, someone who is archived', async () => {
  const { her, him, match, book } = await introducedPair();
  await rows('profiles').update(him.id, { status: 'archived' });
  for (const refused of [() => step('introduce', { match: match.id }), () => book(day(3))])
    expect((await refusal(refused())).message).toContain('archived');
  expect(await her.messages()).toEqual([]);
});

describe('a date that cannot go ahead', () => {
  type Pair = Awaited<ReturnType<typeof introducedPair>>;
  const post = (path: string, body = {}) =>
    server.owner.send(`/api/matchdeck/${path}`, { method: 'POST', body });
  const blocked = async () => (await call(server.owner, INTRODUCTIONS_API.blockedDates, undefined)).dates;
  const tasksFor = (id: string) => rows('tasks').getFullList({ filter: `profile = "${id}"` });
  const ending = { stage: 'ended', endReason: 'other' };

  async function bookedPair() {
    const pair = await introducedPair();
    await pair.book(day(5));
    const invitation = entryIn(await pair.her.nextMail());
    await passTo(day(0, 1));
    async function expectCancellation() {
      const letter = await pair.her.nextMail();
      expect(entryIn(letter)).toMatchObject({ method: 'CANCEL', uid: invitation.uid });
      expect(entryIn(letter).sequence).toBeGreaterThan(invitation.sequence);
      return letter;
    }
    return { ...pair, expectCancellation };
  }

  test.each<[string, (pair: Pair) => Promise<unknown>]>([
    ['ended', ({ match }) => match.update(ending)],
    ['ended', ({ match }) => post('bulk', { collection: 'matches', ids: [match.id], set: ending })],
    [
      'suspended',
      ({ him }) => post('bulk', { collection: 'profiles', ids: [him.id], set: { status: 'suspended' } }),
    ],
    ['archived', ({ him }) => rows('profiles').update(him.id, { status: 'archived' })],
    [
      'consent',
      ({ him }) =>
        rows('profiles').update(him.id, {
          consent: [{ purpose: 'matchmaking', given: false, at: toInstant(day(0, 1)), source: 'Call' }],
        }),
    ],
  ])('is shown to staff until they call it off (%s, case %#)', async (word, cause) => {
    const pair = await bookedPair();
    expect(await blocked()).toEqual([]);
    await cause(pair);
    expect(await blocked()).toEqual([{ match: pair.match.id, reason: expect.stringContaining(word) }]);
    expect(await pair.her.messages()).not.toContainEqual(expect.stringContaining('cancellation'));
    await step('callOff', { match: pair.match.id });
    await pair.expectCancellation();
    expect(await blocked()).toEqual([]);
  });

  test('is called off at once when one of the two withdraws on their own page', async () => {
    const { him, expectCancellation } = await bookedPair();
    const { secret } = await issueLink(server.owner, him.id);
    await call(server.guest, LINKS_API.withdraw, { secret, purpose: 'matchmaking' });
    await expectCancellation();
    expect(await blocked()).toEqual([]);
  });

  test('leaves the other calendar when one of the two is erased, without naming them', async () => {
    const { her, him, expectCancellation } = await bookedPair();
    await post(`profiles/${him.id}/erase`);
    const letter = await expectCancellation();
    expect([letter.subject, letter.text, entryIn(letter).title].join()).not.toMatch(/Ben\d/);
    expect(await tasksFor(her.id)).toMatchObject([
      { title: expect.stringContaining(`15 January ${year} at 12:00`) },
    ]);
  });

  test.each<[string, (pair: Pair) => Promise<unknown>]>([
    ['the match', ({ match }) => rows('matches').delete(match.id)],
    ['the other profile', ({ him }) => post('bulk', { collection: 'profiles', ids: [him.id], delete: true })],
  ])('leaves a task and sends nothing when %s is deleted', async (_, remove) => {
    const pair = await bookedPair();
    await remove(pair);
    expect(await tasksFor(pair.her.id)).toMatchObject([
      { assignee: server.owner.authStore.record!.id, done: false },
    ]);
    expect(await pair.her.messages()).not.toContainEqual(expect.stringContaining('cancellation'));
  });
});

describe('a date', () => {
  test('keeps its UID and raises its sequence when it is moved, called off and booked again', async () => {
    const { her, him, match, book } = await introducedPair();
    await Promise.all([book(day(5, 7)), book(day(5, 7))]);
    const first = await her.nextMail();
    expect(first.text).toContain(`15.01.${year} at 19:00 (America/New_York time)\nCafé Lark`);
    expect(entryIn(await him.nextMail()).attendees).toEqual([`mailto:${him.email}`]);
    const entries = [entryIn(first)];
    for (const change of [
      () => book(day(6)),
      () => step('callOff', { match: match.id }),
      () => book(day(6)),
    ]) {
      await change();
      entries.push(entryIn(await her.nextMail()));
    }
    const [{ uid, sequence }] = entries;
    expect(entries).toMatchObject(
      [day(5, 7), day(6), day(6), day(6)].map((epochMs, index) => ({
        uid,
        method: index === 2 ? 'CANCEL' : 'REQUEST',
        sequence: sequence + index,
        startsAt: new Date(epochMs).toISOString(),
        attendees: [`mailto:${her.email}`],
      })),
    );
  });

  test('brings one reminder the day before, and asks only the silent one for feedback the day after', async () => {
    const { her, him, match, book } = await introducedPair();
    await book(day(5, 7));
    await passTo(day(4, -3));
    expect(await her.messages()).toEqual([
      'invitation sent',
      'dateReminder waiting',
      'feedbackRequest waiting',
    ]);
    for (const hours of [-1, 0, 1]) await passTo(day(4, hours));
    await passTo(day(5, 10));
    await rows('feedback').create({ match: match.id, profile: him.id, verdict: 'keen' });
    await passTo(day(6));
    expect(await her.messages()).toEqual(['invitation sent', 'dateReminder sent', 'feedbackRequest sent']);
    expect((await him.messages())[2]).toBe('feedbackRequest cancelled');
  });

  test.each([
    ['called off', (id: string) => step('callOff', { match: id })],
    ['called off by a plain write', (id: string) => rows('matches').update(id, { stage: 'introduced' })],
    ['ended', (id: string) => rows('matches').update(id, { stage: 'ended', endReason: 'other' })],
  ])('that is %s brings no reminder', async (_, change) => {
    const { her, match, book } = await introducedPair();
    await book(day(5));
    await change(match.id);
    for (const days of [4, 6]) await passTo(day(days));
    expect((await her.messages()).slice(1, 3)).toEqual([
      'dateReminder cancelled',
      'feedbackRequest cancelled',
    ]);
  });

  test('after downtime drops the reminder, and keeps the request for feedback until morning', async () => {
    const { her, book } = await introducedPair();
    await book(day(5));
    await her.nextMail();
    await passTo(day(6, 14));
    expect((await her.messages()).slice(1)).toEqual(['dateReminder cancelled', 'feedbackRequest waiting']);
    await passTo(day(7, -3));
    expect((await her.messages())[2]).toBe('feedbackRequest sent');
  });

  test('that arrives late invites nobody to the past, and does not undo a colleague’s change', async () => {
    const { her, match, book } = await introducedPair();
    await book(day(0, -1), { seenDateAt: '' });
    expect(await her.messages()).toEqual(['feedbackRequest waiting']);
    for (const late of [
      () => book(day(3), { seenDateAt: '' }),
      () => step('callOff', { match: match.id, seenDateAt: toInstant(day(2)) }),
    ])
      expect((await refusal(late())).message).toContain('Someone else has changed this date');
  });
});

test('automatic reminders are off at first, then come by day on days 2 and 5, and the pitch is closed', async () => {
  const { her, him, pitch, suggestion } = await addPair();
  await pitch();
  await passTo(day(0));
  const chasedBy = async (epochMs: number) => {
    server.setClock(epochMs);
    await server.admin.crons.run('chaseAnswers');
    await passTo(epochMs);
  };
  const reminded = (count: number) =>
    eventually(async () =>
      expect(await her.messages()).toEqual(['pitch sent', ...Array(count).fill('pitchReminder sent')]),
    );
  await chasedBy(day(2, 1));
  // Night falls first, since that round of the job may not have begun yet.
  server.setClock(day(2, 13));
  await rows('agency').update(AGENCY_ID, { autoRemind: true });
  await chasedBy(day(2, 13));
  await reminded(0);
  await chasedBy(day(3));
  await reminded(1);
  await chasedBy(day(3, 1));
  await chasedBy(day(5, 1));
  await reminded(2);
  await chasedBy(day(7, 2));
  await eventually(async () =>
    expect(await suggestion()).toMatchObject({ status: 'withdrawn', unanswered: true }),
  );
  await reminded(2);
  expect(await him.messages()).toEqual([]);
  expect((await server.run('verify')).code).toBe(0);
});

test('a restore holds the reminder that has fallen due since, and once cancelled it is not written again', async () => {
  const [cancelled, paused, witness] = [await addPair(), await addPair(), await addPair()];
  for (const { pitch } of [cancelled, paused, witness]) await pitch();
  await passTo(day(0, 1));
  await rows('profiles').update(paused.her.id, { status: 'paused' });
  await rows('suggestions').update((await witness.suggestion()).id, { snoozedUntil: `${year}-01-13` });
  await rows('agency').update(AGENCY_ID, { autoRemind: true });
  await server.admin.backups.create('pitched.zip');
  server.setClock(day(2, 2));
  await server.admin.backups.restore('pitched.zip');
  await eventually(async () =>
    expect(await cancelled.her.messages()).toEqual(['pitch sent', 'pitchReminder held']),
  );

  await call(server.owner, MESSAGES_API.release, { send: false });
  server.setClock(day(3));
  await server.admin.crons.run('chaseAnswers');
  // The last of the three, so the job has dealt with the others by then.
  await eventually(async () => expect(await witness.her.messages()).toHaveLength(2));
  expect([await cancelled.her.messages(), await paused.her.messages()]).toEqual([
    ['pitch sent', 'pitchReminder cancelled'],
    ['pitch sent'],
  ]);
});
