// Each fault is made in SQL, with the events that 0.1.0 logged for it. Then the upgrade's note is put back.
import { newId } from '@/domain/ids';
import { act, addCustomer, addMatch, addPackage, day } from '../support/desk';
import { consent } from '../support/ranking';
import { addPeople, eventsAfter } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  await server.admin.settings.update({ rateLimits: { enabled: false } });
});
afterAll(() => server.stop());

const rows = (collection: string) => server.owner.collection(collection);
const sql = (...statements: string[]) => server.admin.sql.run(statements.join(';'));
const set = (collection: string, id: string, values: string) =>
  `UPDATE ${collection} SET ${values} WHERE id = '${id}'`;
const person = async () => (await addPeople(server.owner, [{ name: 'Sample', consent: consent() }]))[0]!;
const customerOn = async (terms: object = {}, sale: object = {}) =>
  addCustomer(server.owner, 'Sample', {
    package: (await addPackage(server.owner, terms)).id,
    consent: true,
    ...sale,
  });
const renew = async (profile: string, terms: object) =>
  act(server.owner, 'sell', { profile, package: (await addPackage(server.owner, terms)).id });

type Customer = Awaited<ReturnType<typeof customerOn>>;

async function pairWho(verdicts: string[]) {
  const people = [await person(), await person()].sort();
  const match = await addMatch(server.owner, people[0]!, people[1]!);
  await match.update({ stage: 'introduced' });
  const said = [];
  for (const [side, verdict] of verdicts.entries())
    said.push((await rows('feedback').create({ match: match.id, profile: people[side], verdict })).id);
  return { ...match, said };
}

/** A 10-day hold is made 20 days long, and a rival's edit of its reason takes the 10 days off the term again. */
async function holdRace(reasonEditLeaves = day(192)) {
  const anna = await customerOn();
  const { id } = await rows('holds').create({ customer: anna.id, endsOn: day(10) });
  await rows('holds').update(id, { endsOn: day(20) });
  await sql(
    set('holds', id, `reason = 'Away'`),
    set('customers', anna.id, `termEnd = '${reasonEditLeaves}'`),
  );
  return anna;
}

async function unpaidLike({ id: customer, profile }: Customer) {
  const [candidate, id] = [await person(), newId()];
  await rows('suggestions').create({ customer, candidate, status: 'shortlisted' });
  await sql(`INSERT INTO swipes (id, swiper, target, decision, at, source)
    VALUES ('${id}', '${profile}', '${candidate}', 'like', '${day()} 00:00:00.000Z', 'deck')`);
  return id;
}

const onDetails = (terms: object = {}) => customerOn({ creditRule: 'details sent', ...terms });

async function unpaidDate(creditRule: string, isGuest = false) {
  const anna = await customerOn({ creditRule });
  const host = await customerOn();
  if (isGuest) await rows('suggestions').create({ customer: host.id, candidate: anna.profile });
  const match = await addMatch(server.owner, anna.profile, host.profile);
  await sql(
    set('matches', match.id, `stage = 'introduced', dateNumber = 1, introducedAt = '${day()} 12:00:00.000Z'`),
  );
  await renew(anna.profile, { creditRule: 'contacts released' });
  await sql(set('matches', match.id, `stage = 'met', metAt = '${day()} 12:00:00.000Z'`));
  return anna;
}

/** Each makes a row as 0.1.0 could leave it, and gives what that row must hold after the upgrade. */
const CASES: Record<string, () => Promise<[{ read(): Promise<object> }, object]>> = {
  async 'a match with the old verdict'() {
    const match = await pairWho(['keen', 'keen']);
    await sql(set('feedback', match.said[0]!, `verdict = 'unsure'`));
    return [match, { verdictA: 'unsure', stage: 'met' }];
  },
  async 'a match stuck at second date'() {
    const match = await pairWho(['keen', 'keen']);
    await sql(
      set('feedback', match.said[0]!, `verdict = 'not keen'`),
      set('matches', match.id, `verdictA = 'not keen'`),
    );
    return [match, { stage: 'met' }];
  },
  async 'a second date that a colleague chose'() {
    const match = await pairWho(['keen', 'unsure']);
    await match.update({ stage: 'second date' });
    return [match, { stage: 'second date' }];
  },
  async 'a term shortened by the hold race, and renewed since'() {
    const anna = await holdRace();
    const line = `INSERT INTO ledger (id, customer, profile, kind, count, date, reason)
      VALUES ('${newId()}', '${anna.id}', '${anna.profile}', 'granted', 1, '${day()}', 'Renewal: Classic')`;
    await sql(line, set('customers', anna.id, `termEnd = '${day(292)}', granted = 7, owed = 7`));
    return [anna, { termEnd: day(302) }];
  },
  async 'such a term that staff have set since'() {
    const anna = await holdRace();
    await rows('customers').update(anna.id, { termEnd: day(200) });
    return [anna, { termEnd: day(200) }];
  },
  'a term that a script set just after editing a hold': async () => [
    await holdRace(day(150)),
    { termEnd: day(150) },
  ],
  async 'a term extended by editing a hold’s reason'() {
    const anna = await customerOn();
    const { id } = await rows('holds').create({ customer: anna.id, endsOn: day(30) });
    await rows('customers').update(anna.id, { termEnd: day(10) });
    await sql(set('holds', id, `reason = 'Away'`), set('customers', anna.id, `termEnd = '${day(30)}'`));
    return [anna, { termEnd: day(10) }];
  },
  async 'a running term lost to a renewal'() {
    const anna = await customerOn({}, { startsOn: day(-60) });
    const line = `INSERT INTO ledger (id, customer, profile, kind, count, date, reason)
      VALUES ('${newId()}', '${anna.id}', '${anna.profile}', 'granted', 1, '${day()}', 'Renewal: Classic')`;
    await sql(
      line,
      set('customers', anna.id, `termStart = '${day(123)}', termEnd = '${day(223)}', granted = 7, owed = 7`),
    );
    return [anna, { termStart: day(-60), termEnd: day(223), nextDue: day(-39) }];
  },
  async 'likes that used no credit, while one was owed'() {
    const anna = await onDetails({ introductions: 1 });
    await unpaidLike(anna);
    await unpaidLike(anna);
    await renew(anna.profile, { creditRule: 'details sent' });
    return [anna, { used: 1, owed: 6 }];
  },
  async 'such a like that was taken back'() {
    const anna = await onDetails();
    await rows('swipes').delete(await unpaidLike(anna));
    return [anna, { used: 0 }];
  },
  async 'such a like that staff may have charged by hand'() {
    const anna = await onDetails();
    await unpaidLike(anna);
    await rows('ledger').create({ customer: anna.id, kind: 'used', reason: 'Forgotten' });
    return [anna, { used: 1 }];
  },
  async 'a like from before the contract was on "details sent"'() {
    const anna = await customerOn();
    await unpaidLike(anna);
    await renew(anna.profile, { creditRule: 'details sent' });
    return [anna, { used: 0 }];
  },
  'a date that a renewal left unpaid': async () => [await unpaidDate('date held'), { used: 1 }],
  'such a date of a guest': async () => [await unpaidDate('date held', true), { used: 0 }],
  'a date after an introduction on another rule': async () => [await unpaidDate('details sent'), { used: 0 }],
};

async function restartAfter(statement: string) {
  await sql(statement);
  const { head } = await server.snapshot();
  await server.kill('SIGTERM');
  await server.restart();
  return eventsAfter(server.owner, head);
}

test('the upgrade mends what the log proves wrong, once, and verify names what does not add up', async () => {
  const made = [];
  for (const [name, make] of Object.entries(CASES)) made.push([name, ...(await make())] as const);
  expect((await server.run('verify')).stdout).toMatch(
    /^matches \w+ differs from its feedback in verdictA\n$/,
  );

  const events = await restartAfter(`INSERT INTO _pending_mends VALUES ('desk')`);
  for (const [name, row, right] of made)
    expect({ [name]: await row.read() }).toMatchObject({ [name]: right });
  expect(new Set(events.map(({ actor }) => actor))).toEqual(new Set(['']));
  expect((await sql('SELECT name FROM _pending_mends')).rows).toEqual([]);
  expect(await server.run('verify')).toMatchObject({ code: 0 });

  const anna = await customerOn();
  const suggest = async () => rows('suggestions').create({ customer: anna.id, candidate: await person() });
  const [barred, answered] = [await suggest(), await suggest()];
  await rows('profiles').update(barred.candidate, { status: 'suspended' });
  await sql(
    set('customers', anna.id, 'used = 2'),
    set('suggestions', barred.id, `status = 'sent'`),
    `CREATE TRIGGER frozen BEFORE UPDATE ON suggestions BEGIN SELECT RAISE(IGNORE); END`,
  );
  await rows('swipes').create({ swiper: answered.candidate, target: anna.profile, decision: 'pass' });
  expect((await server.run('verify')).stdout.trim().split('\n')).toEqual([
    `customers ${anna.id} differs from its ledger in used`,
    `suggestions ${barred.id} is open, but one of the two is suspended or has withdrawn consent`,
    `suggestions ${answered.id} is open, but has been answered`,
  ]);
}, 120_000);
