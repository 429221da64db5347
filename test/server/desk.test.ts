import { atRisk, lookedAfterBy, overdue } from '@/domain/desk/agenda';
import type { Condition } from '@/domain/query';
import { addDays, DAY_MS, HOUR_MS, toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';
import { COCKPIT_API } from '@/protocol/cockpit';
import { call } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';
import { LISTS_API, toFilter } from '@/protocol/lists';
import { act, addCustomer, addMatch, addPackage, day } from '../support/desk';
import { issueLink } from '../support/guests';
import { consent } from '../support/ranking';
import { addPeople, refusal } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { TIME_ZONE } from '../support/timeZone';

let server: TestServer;
let classic: string;

beforeAll(async () => {
  server = await startServer();
  classic = (await addPackage(server.owner)).id;
});
afterAll(() => server.stop());

const create = (collection: string, values: object) => server.owner.collection(collection).create(values);
const customer = (sale: object = {}) =>
  addCustomer(server.owner, 'Sample customer', { package: classic, ...sale });
const customerOn = async (terms: object) => customer({ package: (await addPackage(server.owner, terms)).id });
const person = async () => (await addPeople(server.owner, 1))[0]!;
const refusedFields = async (request: Promise<unknown>) =>
  Object.keys((await refusal(request)).response.data);

test('no two packages on sale have the same name', async () => {
  const packages = server.owner.collection('packages');
  const { id } = await addPackage(server.owner, { name: 'Autumn' });
  expect(await refusedFields(addPackage(server.owner, { name: ' autumn' }))).toEqual(['name']);
  await packages.update(id, { introductions: 3 });
  await packages.update(id, { retired: true });
  await addPackage(server.owner, { name: 'Autumn' });
  expect(await refusedFields(packages.update(id, { retired: false }))).toEqual(['name']);
});

describe('a sale', () => {
  test('copies the terms, is applied once, and can be renewed', async () => {
    const sold = await addPackage(server.owner, { name: 'Spring' });
    const lead = await create('customers', { profile: await person() });
    expect(lead).toMatchObject({ status: 'lead', owed: 0, nextDue: '' });
    const sale = { profile: lead.profile, package: sold.id, consent: true };
    for (let time = 0; time < 2; time += 1)
      await act(server.owner, 'sell', sale, { 'Idempotency-Key': 'sale' });
    await server.owner
      .collection('packages')
      .update(sold.id, { name: 'Summer', introductions: 2, termDays: 30 });
    const read = () => server.owner.collection('customers').getOne(lead.id);
    expect(await read()).toMatchObject({
      status: 'active',
      packageName: 'Spring',
      owed: 6,
      termEnd: day(182),
      nextDue: day(21),
    });
    expect((await server.owner.collection('profiles').getOne(lead.profile)).consent).toHaveLength(2);

    await act(server.owner, 'sell', sale);
    expect(await read()).toMatchObject({
      packageName: 'Summer',
      owed: 8,
      termStart: day(0),
      termEnd: day(212),
    });
    await server.owner.collection('packages').update(sold.id, { retired: true });
    expect(await refusedFields(act(server.owner, 'sell', sale))).toEqual(['package']);
  });

  test('is for editors, and packages are for the owner', async () => {
    const [viewer, matchmaker] = await Promise.all([server.addUser('viewer'), server.addUser('matchmaker')]);
    const { id, profile } = await customer();
    for (const action of ['sell', 'assign', 'answer'] as const) {
      expect((await refusal(act(viewer, action, { profile, package: classic }))).status).toBe(403);
      expect((await refusal(act(server.guest, action, {}))).status).toBe(401);
      expect((await refusal(act(matchmaker, action, {}))).status).toBe(400);
    }
    await refusal(addPackage(matchmaker));
    const writes = {
      ledger: { kind: 'used', reason: 'Met' },
      holds: { endsOn: day(3) },
      tasks: { title: 'Call' },
    };
    for (const [collection, values] of Object.entries(writes)) {
      await refusal(viewer.collection(collection).create({ customer: id, ...values }));
      await matchmaker.collection(collection).create({ customer: id, ...values });
    }
  });
});

describe('the ledger', () => {
  test('binds admins too: append-only, with reasons, and the only way to change a balance', async () => {
    const { id, read } = await customer();
    const [ledger, customers] = [server.admin.collection('ledger'), server.admin.collection('customers')];
    const line = await ledger.create({ customer: id, kind: 'used', count: 2, reason: 'Met at an evening' });
    expect((await refusal(ledger.update(line.id, { count: 1 }))).status).toBe(403);
    expect((await refusal(ledger.delete(line.id))).status).toBe(403);
    const wrong: [object, string][] = [
      [{ reason: ' ' }, 'reason'],
      [{ count: 5 }, 'count'],
      [{ count: 0.5 }, 'count'],
      [{ kind: 'returned', count: 3 }, 'count'],
      [{ kind: 'granted', count: -5 }, 'count'],
      [{ date: day(1) }, 'date'],
    ];
    for (const [values, field] of wrong)
      expect(
        await refusedFields(ledger.create({ customer: id, kind: 'used', reason: 'Why', ...values })),
      ).toEqual([field]);
    for (const values of [{ granted: 9 }, { 'owed+': 1 }, { nextDue: '' }, { status: 'on hold' }])
      await refusal(customers.update(id, values));
    expect(await refusedFields(customers.create({ profile: await person(), granted: 3 }))).toEqual([
      'granted',
    ]);
    expect(await read()).toMatchObject({ granted: 6, used: 2, owed: 4 });
  });

  test('never goes below zero when writers race', async () => {
    const { id, read } = await customer();
    const uses = Array.from({ length: 12 }, () =>
      create('ledger', { customer: id, kind: 'used', reason: 'Met' }),
    );
    expect((await Promise.allSettled(uses)).filter(({ status }) => status === 'fulfilled')).toHaveLength(6);
    expect(await read()).toMatchObject({ used: 6, owed: 0, nextDue: '' });
  });

  test.each([
    ['details sent', [1, 1, 1, 1]],
    ['contacts released', [0, 1, 1, 1]],
    ['date held', [0, 0, 1, 1]],
  ])('uses one credit at "%s", and none of the candidate’s', async (creditRule, expected) => {
    const [anna, ben] = await Promise.all([customerOn({ creditRule }), customerOn({ creditRule })]);
    await server.owner.collection('profiles').update(ben.profile, { consent: consent() });
    const suggestion = await create('suggestions', { customer: anna.id, candidate: ben.profile });
    await server.owner.collection('suggestions').update(suggestion.id, { status: 'sent' });
    const match = await addMatch(server.owner, anna.profile, ben.profile);
    const used = [(await anna.read()).used];
    for (const step of [
      () => match.update({ stage: 'introduced' }),
      () => match.update({ stage: 'met' }),
      () => match.update({ stage: 'ended', endReason: 'other' }).then(() => match.update({ stage: 'met' })),
    ]) {
      await step();
      used.push((await anna.read()).used);
    }
    expect(used).toEqual(expected);
    expect((await ben.read()).used).toBe(0);
  });

  test('charges both when they found each other, and stands when one is deleted', async () => {
    const [clara, hugo] = await Promise.all([customer(), customerOn({ creditRule: 'details sent' })]);
    await (await addMatch(server.owner, clara.profile, hugo.profile)).update({ stage: 'introduced' });
    expect((await hugo.read()).used).toBe(1);
    await create('holds', { customer: hugo.id, endsOn: day(3) });
    await server.owner.collection('profiles').delete(hugo.profile);
    expect(await clara.read()).toMatchObject({ used: 1, owed: 5, nextDue: day(21) });
    const back = { customer: clara.id, kind: 'returned', partner: hugo.profile, reason: 'He left' };
    await create('ledger', back);
    await refusal(create('ledger', back));
  });

  test('lets an introduction go ahead for free when nothing is owed', async () => {
    const { profile, read } = await customerOn({ introductions: 1 });
    for (let time = 0; time < 2; time += 1)
      await (await addMatch(server.owner, profile, await person())).update({ stage: 'introduced' });
    expect(await read()).toMatchObject({ used: 1, owed: 0 });
  });
});

describe('a hold', () => {
  test('moves the term by its days, also when it is ended early or cancelled', async () => {
    const { id, read } = await customer({ startsOn: day(-20) });
    const holds = server.owner.collection('holds');
    const hold = await holds.create({ customer: id, startsOn: day(-10), endsOn: day(20) });
    expect(await read()).toMatchObject({
      status: 'on hold',
      holdUntil: day(20),
      termEnd: day(192),
      nextDue: '',
    });
    expect(await refusedFields(holds.create({ customer: id, startsOn: day(19), endsOn: day(25) }))).toEqual([
      'startsOn',
    ]);
    expect(
      await refusedFields(server.owner.collection('customers').update(id, { status: 'active' })),
    ).toEqual(['status']);
    await holds.update(hold.id, { endsOn: day(0) });
    expect(await read()).toMatchObject({
      status: 'active',
      holdUntil: '',
      termEnd: day(172),
      nextDue: day(11),
    });
    await holds.delete(hold.id);
    expect(await read()).toMatchObject({ termEnd: day(162), nextDue: day(1) });
  });
});

describe('a match', () => {
  test('goes from a booking through each side’s feedback to a second date', async () => {
    const [clara, hugo] = [await person(), await person()];
    const match = await addMatch(server.owner, clara, hugo);
    const say = (profile: string) => create('feedback', { match: match.id, profile, verdict: 'keen' });
    expect(await refusedFields(match.update({ stage: 'met' }))).toEqual(['stage']);
    const { introducedAt } = await match.update({ stage: 'introduced' });
    // Half past midnight at the agency is still the day before in UTC.
    const dateAt = toInstant(startOfDay(day(3), TIME_ZONE) + HOUR_MS / 2);
    expect(await match.update({ dateAt })).toMatchObject({ stage: 'date set', feedbackDue: day(4) });
    expect(await refusedFields(say(clara))).toEqual(['match']);
    for (const values of [
      { stage: 'matched' },
      { stage: 'met' },
      { stage: 'ended' },
      { introducedAt: '' },
      { verdictA: 'keen' },
    ])
      await refusal(server.admin.collection('matches').update(match.id, values));

    await match.update({ dateAt: toInstant(Date.now() - DAY_MS) });
    await say(clara);
    expect(await match.read()).toMatchObject({ stage: 'met', introducedAt, metAt: introducedAt });
    expect(await refusedFields(say(clara))).toEqual(['verdict']);
    expect(await refusedFields(say(await person()))).toEqual(['profile']);
    await say(hugo);
    expect(await match.read()).toMatchObject({ stage: 'second date', feedbackDue: '' });
  });

  test('still awaits the feedback on a first date when the second is booked', async () => {
    const [clara, hugo] = [await person(), await person()];
    const match = await addMatch(server.owner, clara, hugo);
    const say = (profile: string) => create('feedback', { match: match.id, profile, verdict: 'keen' });
    const noon = (days: number) => toInstant(startOfDay(day(days), TIME_ZONE) + 12 * HOUR_MS);
    await match.update({ stage: 'introduced' });
    await match.update({ dateAt: noon(-2) });
    await say(clara);
    expect(await match.update({ dateAt: noon(5) })).toMatchObject({ dateNumber: 2, feedbackDue: day(-1) });
    expect(await refusedFields(say(clara))).toEqual(['match']);
    const { secret } = await issueLink(server.owner, hugo);
    expect((await call(server.guest, LINKS_API.view, { secret })).dates).toMatchObject([{ dateNumber: 1 }]);
    expect(await say(hugo)).toMatchObject({ dateNumber: 1 });
    expect(await match.read()).toMatchObject({ verdictA: '', verdictB: '', feedbackDue: day(6) });

    await match.update({ stage: 'relationship' });
    expect(await refusedFields(match.update({ stage: 'met' }))).toEqual(['stage']);
    expect(await match.update({ stage: 'second date' })).toMatchObject({
      dateAt: noon(5),
      feedbackDue: day(6),
    });
  });

  test('takes its history in one write, charged on its own day', async () => {
    const { profile, read } = await customer({ startsOn: day(-40) });
    const noon = (days: number) => toInstant(startOfDay(day(days), TIME_ZONE) + 12 * HOUR_MS);
    const history = { stage: 'relationship', introducedAt: noon(-28), metAt: noon(-20) };
    expect(await (await addMatch(server.owner, profile, await person())).update(history)).toMatchObject(
      history,
    );
    expect(await read()).toMatchObject({ used: 1, lastIntroduction: day(-28), nextDue: day(-7) });
  });
});

test('suspending someone withdraws their open suggestions, and stops their introductions', async () => {
  const [kim, anna, jon] = [await customer(), await customer(), await person()];
  await server.owner.collection('profiles').update(kim.profile, { consent: consent() });
  const match = await addMatch(server.owner, kim.profile, jon);
  const suggestions = [
    await create('suggestions', { customer: anna.id, candidate: kim.profile, status: 'sent' }),
    await create('suggestions', { customer: kim.id, candidate: jon }),
    await create('suggestions', { customer: kim.id, candidate: anna.profile, status: 'declined' }),
    await create('suggestions', { customer: anna.id, candidate: jon }),
  ];
  await server.owner.send('/api/matchdeck/ingest', {
    method: 'POST',
    body: { profiles: [{ id: kim.profile, status: 'suspended' }] },
  });
  const after = await Promise.all(
    suggestions.map(({ id }) => server.owner.collection('suggestions').getOne(id)),
  );
  expect(after.map(({ status }) => status)).toEqual(['withdrawn', 'withdrawn', 'declined', 'proposed']);
  expect(await refusedFields(match.update({ stage: 'introduced' }))).toEqual(['stage']);
});

test('a colleague’s customers move in one action, with their open tasks and their matches', async () => {
  const users = await Promise.all(['matchmaker', 'matchmaker', 'viewer'].map((role) => server.addUser(role)));
  const [sick, well, viewer] = users.map((user) => user.authStore.record!.id);
  const [first, second] = [await customer({ matchmaker: sick }), await customer({ matchmaker: sick })];
  const task = await create('tasks', { customer: first.id, title: 'Call back' });
  expect(task).toMatchObject({ assignee: sick, due: day(0), profile: first.profile });
  const loose = await create('tasks', { title: 'Book the venue', assignee: sick });
  const match = await addMatch(server.owner, second.profile, await person());

  expect(await refusedFields(act(server.owner, 'assign', { from: sick, matchmaker: viewer }))).toEqual([
    'matchmaker',
  ]);
  expect(await act(server.owner, 'assign', { from: sick, matchmaker: well })).toEqual({ moved: 2 });
  for (const { id } of [task, loose])
    expect((await server.owner.collection('tasks').getOne(id)).assignee).toBe(well);
  const theirs = await server.owner
    .collection('matches')
    .getFullList({ filter: toFilter([lookedAfterBy(well!)]) });
  expect(theirs.map(({ id }) => id)).toEqual([match.id]);
  expect(await act(server.owner, 'assign', { customers: [first.id], matchmaker: sick })).toEqual({
    moved: 1,
  });
});

test('the cockpit’s figures agree with the lists, and set each matchmaker a month’s target', async () => {
  const seller = await server.addUser('matchmaker');
  const daily = await addPackage(server.owner, { introductions: 500, termDays: 200, rhythmDays: 1 });
  const { id, profile } = await addCustomer(seller, 'Sample customer', {
    package: daily.id,
    startsOn: day(-100),
  });
  const [partner] = await addPeople(server.owner, 1);
  await (await addMatch(server.owner, profile, partner!)).update({ stage: 'introduced' });
  await create('ledger', { customer: id, kind: 'used', count: 2, reason: 'This month' });
  await create('ledger', { customer: id, kind: 'used', date: day(-40), reason: 'Earlier' });
  await customer({ startsOn: day(-22) });
  const count = async (where: Condition[]) =>
    (await server.owner.collection('customers').getFullList({ filter: toFilter(where) })).length;
  const board = await server.owner.send(COCKPIT_API.board.path, {});
  expect(board).toMatchObject({ overdue: await count(overdue(day())), atRisk: await count(atRisk(day())) });
  expect(Math.min(board.overdue, board.atRisk)).toBeGreaterThan(0);
  const [year = 0, month = 0] = day().split('-').map(Number);
  const target = new Date(Date.UTC(year, month, 0)).getUTCDate();
  expect(board.matchmakers).toContainEqual({
    id: seller.authStore.record!.id,
    customers: 1,
    introductions: 1,
    target,
  });
});

test('suggestions that are sent in bulk, with a write id as screens send it, are charged too', async () => {
  const anna = await customerOn({ creditRule: 'details sent' });
  const [candidate] = await addPeople(server.owner, [{ name: 'Ben Sample', consent: consent() }]);
  const { id } = await create('suggestions', { customer: anna.id, candidate });
  const body = { collection: 'suggestions', ids: [id], set: { status: 'sent' } };
  await server.owner.send(LISTS_API.bulk.path, { method: 'POST', body, headers: { 'Idempotency-Key': id } });
  expect((await anna.read()).used).toBe(1);
});

const inBulk = (body: object, as = server.owner) => as.send(LISTS_API.bulk.path, { method: 'POST', body });

test('matches end in bulk for one reason, and one that has ended keeps its own', async () => {
  const pair = async () => addMatch(server.owner, await person(), await person());
  const [open, over] = [await pair(), await pair()];
  await over.update({ stage: 'ended', endReason: 'distance' });
  const both = { collection: 'matches', ids: [open.id, over.id] };
  expect(await refusedFields(inBulk({ ...both, set: { stage: 'ended' } }))).toEqual(['endReason']);
  expect(await refusedFields(inBulk({ ...both, set: { stage: 'met' } }))).toEqual(['stage']);
  await inBulk({ ...both, set: { stage: 'ended', endReason: 'no reply' } });
  expect([await open.read(), await over.read()]).toMatchObject([
    { stage: 'ended', endedFrom: 'matched', endReason: 'no reply' },
    { stage: 'ended', endReason: 'distance' },
  ]);
  const maria = await server.addUser('matchmaker');
  expect((await refusal(inBulk({ ...both, delete: true }, maria))).status).toBe(403);
  await inBulk({ ...both, delete: true });
  expect((await refusal(open.read())).status).toBe(404);
});

test('an introduction made in bulk uses a credit, as a single one does', async () => {
  const anna = await customer();
  const { id } = await addMatch(server.owner, (await anna.read()).profile, await person());
  await inBulk({ collection: 'matches', ids: [id], set: { stage: 'introduced' } });
  expect((await anna.read()).used).toBe(1);
});

test('contracts change status in bulk, all of them or none, and go with their ledgers', async () => {
  const [running, resting] = [await customer(), await customer()];
  await create('holds', { customer: resting.id, endsOn: day(9) });
  const both = { collection: 'customers', ids: [running.id, resting.id] };
  await inBulk({ ...both, ids: [running.id], set: { status: 'cancelled' } });
  expect(await refusedFields(inBulk({ ...both, set: { status: 'active' } }))).toEqual(['status']);
  expect(await running.read()).toMatchObject({ status: 'cancelled', nextDue: '' });
  await inBulk({ ...both, delete: true });
  expect(
    await server.owner.collection('ledger').getFullList({ filter: `customer = "${resting.id}"` }),
  ).toEqual([]);
});

test('a hold whose day has come is ended at the next start, and the log still replays', async () => {
  // These two zones are 25 hours apart, so moving the agency moves its day on.
  const moveTo = (timeZone: string) =>
    server.owner.collection('agency').update('agency000000001', { timeZone });
  await moveTo('Pacific/Pago_Pago');
  const today = dateIn(Date.now(), 'Pacific/Pago_Pago');
  const { id, read } = await customer();
  await create('holds', { customer: id, endsOn: addDays(today, 1) });
  expect((await read()).status).toBe('on hold');
  await moveTo('Pacific/Kiritimati');
  await server.kill();
  await server.restart();
  expect(await read()).toMatchObject({
    status: 'active',
    termEnd: addDays(today, 183),
    nextDue: addDays(today, 22),
  });
  expect(await server.run('verify')).toMatchObject({ code: 0 });
});
