// One random story is told through every door, each time about people of its own. The tables must come out alike.
import fc from 'fast-check';
import { VERDICTS } from '@/domain/feedback';
import { newId } from '@/domain/ids';
import { CREDIT_RULES } from '@/domain/package';
import { call } from '@/protocol/endpoint';
import { IMPORTS_API } from '@/protocol/imports';
import { LINKS_API } from '@/protocol/links';
import { act, addPackage } from '../support/desk';
import { issueLink } from '../support/guests';
import { consent } from '../support/ranking';
import { addPeople, ingest } from '../support/records';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  await server.admin.settings.update({ rateLimits: { enabled: false } });
});
afterAll(() => server.stop());

const rows = (collection: string) => server.owner.collection(collection);
const find = async (collection: string, filter: string) =>
  (await rows(collection).getList(1, 1, { filter, skipTotal: true })).items[0];

type Answer = { swiper: string; target: string; decision: 'like' | 'pass' };

const storedAnswer = ({ swiper, target }: Omit<Answer, 'decision'>) =>
  find('swipes', `swiper = "${swiper}" && target = "${target}"`);

async function byRecords(answer: Answer) {
  const stored = await storedAnswer(answer);
  await (stored ? rows('swipes').update(stored.id, answer) : rows('swipes').create(answer));
}

const taken = new Set<string>();

/** For a door that takes only some answers. The others go by the records API. */
const whereOpen = (name: string, door: (answer: Answer) => Promise<unknown>) => async (answers: Answer[]) => {
  for (const answer of answers) {
    if (await door(answer)) taken.add(name);
    else await byRecords(answer);
  }
};

const DOORS: Record<string, (answers: Answer[]) => Promise<unknown>> = {
  records: whereOpen('records', async () => false),
  async batch(answers) {
    const batch = server.owner.createBatch();
    for (const answer of answers)
      batch.collection('swipes').upsert({ id: (await storedAnswer(answer))?.id ?? newId(), ...answer });
    await batch.send();
  },
  ingest: (swipes) => ingest(server.owner, { swipes }),
  import: (answers) =>
    call(server.owner, IMPORTS_API.rows, {
      kind: 'swipes',
      // A file's like replaces a pass only when it is known to be later.
      rows: answers.map((answer) => ({ ...answer, at: new Date().toISOString() })),
      into: { id: newId(), fileName: 'sample.csv', layout: newId(), targets: {} },
    }),
  desk: whereOpen('desk', async (answer) => {
    const { swiper, target, decision } = answer;
    const sent = await find(
      'suggestions',
      `profile = "${swiper}" && candidate = "${target}" && status = "sent"`,
    );
    // The desk alone closes a suggestion with an answer that was already on record.
    const isNew = sent && (await storedAnswer(answer))?.decision !== decision;
    return isNew && act(server.owner, 'answer', { suggestion: sent.id, decision });
  }),
  link: whereOpen('link', async ({ swiper, target, decision }) => {
    const pair = `profile = "${swiper}" && candidate = "${target}" || profile = "${target}" && candidate = "${swiper}"`;
    const card = (await find('suggestions', `(${pair}) && status = "sent"`))?.id;
    if (!card || (await storedAnswer({ swiper, target }))) return false;
    const { secret } = await issueLink(server.owner, swiper);
    const { cards } = await call(server.guest, LINKS_API.view, { secret });
    const isShown = cards.some(({ id }) => id === card);
    return isShown && call(server.guest, LINKS_API.answer, { secret, card, decision, reason: '' });
  }),
};

/** The first three are customers, one on each rule. */
const PEOPLE = 4;
const customer = fc.nat(CREDIT_RULES.length - 1);
const pair = fc.tuple(customer, fc.nat(PEOPLE - 1)).filter(([a, b]) => a !== b);
const eitherWay = fc.tuple(pair, fc.boolean()).map(([[a, b], turned]) => (turned ? [b, a] : [a, b]));
const answer = fc.record({ pair: eitherWay, decision: fc.constantFrom('like', 'like', 'like', 'pass') });

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      answers: fc.uniqueArray(answer, { minLength: 1, maxLength: 4, selector: (one) => one.pair.join() }),
    }),
  },
  { weight: 4, arbitrary: fc.record({ suggest: pair, status: fc.constantFrom('shortlisted', 'sent') }) },
  { weight: 5, arbitrary: fc.record({ advance: customer, verdict: fc.constantFrom(...VERDICTS) }) },
  { weight: 1, arbitrary: fc.record({ takeBack: eitherWay }) },
  { weight: 1, arbitrary: fc.record({ renew: customer, into: customer }) },
);

type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

async function tell(story: Step[], door: string, packages: string[]) {
  const sample = { name: 'Sam Sample', consent: consent() };
  // In order, so that each is on the same side of a match behind every door.
  const ids = (await addPeople(server.owner, Array(PEOPLE).fill(sample))).sort();
  const sell = (who: number, sold: number) =>
    act(server.owner, 'sell', { profile: ids[who], package: packages[sold] });
  const customers: string[] = [];
  for (const index of packages.keys()) customers.push((await sell(index, index)).customer);

  async function write(collection: string, id: string | undefined, values: object) {
    const batch = server.owner.createBatch();
    const target = door === 'batch' ? batch.collection(collection) : rows(collection);
    await (id ? target.update(id, values) : target.create(values));
    if (door === 'batch') await batch.send();
  }
  const between = ([a, b]: number[]) => ({ swiper: ids[a!]!, target: ids[b!]! });

  async function play(step: Step) {
    if ('answers' in step)
      return DOORS[door]!(step.answers.map(({ pair, decision }) => ({ ...between(pair), decision })));
    if ('renew' in step) return sell(step.renew, step.into);
    if ('takeBack' in step) {
      const stored = await storedAnswer(between(step.takeBack));
      return stored && rows('swipes').delete(stored.id);
    }
    if ('suggest' in step) {
      const [who, whom] = step.suggest;
      return write('suggestions', undefined, {
        customer: customers[who],
        candidate: ids[whom],
        status: step.status,
      });
    }
    const theirs = `profileA = "${ids[step.advance]}" || profileB = "${ids[step.advance]}"`;
    const [match] = await rows('matches').getFullList({
      filter: `(${theirs}) && verdictB = ""`,
      sort: 'profileA,profileB',
    });
    if (match?.stage === 'matched') return write('matches', match.id, { stage: 'introduced' });
    const profile = match?.verdictA ? match.profileB : match?.profileA;
    return match && write('feedback', undefined, { match: match.id, profile, verdict: step.verdict });
  }

  const refused: number[] = [];
  for (const [index, step] of story.entries())
    await play(step).catch((error) =>
      error.status === 400 && !('answers' in step) ? refused.push(index) : Promise.reject(error),
    );

  async function table(collection: string, [person, ...fields]: string[]) {
    const filter = ids.map((id) => `${person} = "${id}"`).join(' || ');
    const spell = (value: string) => (ids.includes(value) ? `#${ids.indexOf(value)}` : value);
    const found = await rows(collection).getFullList({ filter });
    return found.map((row) => [person!, ...fields].map((field) => spell(row[field])).join(' ')).sort();
  }
  return {
    refused,
    swipes: await table('swipes', ['swiper', 'target', 'decision']),
    suggestions: await table('suggestions', ['profile', 'candidate', 'status']),
    matches: await table('matches', ['profileA', 'profileB', 'stage', 'verdictA', 'verdictB']),
    ledger: await table('ledger', ['profile', 'kind', 'count', 'partner', 'reason']),
    customers: await table('customers', ['profile', 'creditRule', 'owed', 'termEnd', 'nextDue']),
  };
}

test('the same story leaves the same tables, whichever door it comes through', async () => {
  const packages: string[] = [];
  for (const creditRule of CREDIT_RULES)
    packages.push((await addPackage(server.owner, { creditRule, introductions: 2 })).id);
  const doors = Object.keys(DOORS);
  const charged = new Set<string>();
  for (const story of fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), { seed: 14, numRuns: 2 })) {
    const endings = await Promise.all(doors.map((door) => tell(story, door, packages)));
    doors.forEach((door, index) => expect({ [door]: endings[index] }).toEqual({ [door]: endings[0] }));
    for (const line of endings[0]!.ledger)
      if (line.includes(' used ')) charged.add(line.replace(/.*#\d /, ''));
  }
  expect([...taken].sort()).toEqual(['desk', 'link']);
  expect([...charged].sort()).toEqual(['Contacts released', 'Date held', 'Details sent']);
  expect(await server.run('verify')).toMatchObject({ code: 0 });
}, 120_000);
