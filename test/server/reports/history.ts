// Two years of a small agency, with many of its moments on the edge of a day on which some zone changes its clocks.
import { Random } from '@/cli/sample/random';
import { PASS_REASONS } from '@/domain/card';
import { ATTENDEE_STATUSES } from '@/domain/evenings/evening';
import { LOST_REASONS, OPEN_LEAD_STAGES } from '@/domain/leads/lead';
import { END_REASONS, STAGES } from '@/domain/match';
import { addDays, DAY_MS, HOUR_MS, toInstant } from '@/domain/time';
import { addPackage } from '../../support/desk';
import { addPeople, ingest } from '../../support/records';
import type { TestServer } from '../../support/server';

export const NOW = '2026-11-17T11:30:00Z';

/** Each with the days on which its clocks change. In the first three that skips or repeats midnight itself. */
export const ZONES: Record<string, string[]> = {
  'America/Santiago': ['2025-09-07', '2026-04-05'],
  'America/Havana': ['2026-03-08', '2025-11-02'],
  'Asia/Beirut': ['2026-03-29', '2025-10-26'],
  'Europe/London': ['2026-03-29', '2025-10-26'],
  'Australia/Lord_Howe': ['2026-04-05', '2025-10-05'],
  'America/St_Johns': ['2026-03-08', '2025-11-02'],
  'Pacific/Chatham': ['2026-04-05', '2025-09-28'],
};

const CHANGES = [...new Set(Object.values(ZONES).flat())];

export const SOURCES = ['', 'Radio', "O'Neill {:today}"];

const random = new Random('figures');

export const below = (limit: number) => Math.floor(random.next() * limit);
const times = <Row>(count: number, make: (index: number) => Row) =>
  Array.from({ length: count }, (_, n) => make(n));
const newId = () => times(15, () => below(36).toString(36)).join('');

export const someDay = () =>
  random.chance(0.5) ? addDays(random.pick(CHANGES), below(3) - 1) : addDays('2025-01-01', below(680));

function someMoment() {
  if (random.chance(0.3)) return toInstant(Date.parse(someDay()) + below(DAY_MS));
  return toInstant(Date.parse(random.pick(CHANGES)) + (below(4 * 40) / 4 - 14) * HOUR_MS - below(2));
}

const sometimes = <Value>(chance: number, value: Value) => (random.chance(chance) ? value : '');

/** SQL can date a row at will. The triggers still write its event and its counts. */
export async function insert({ admin }: TestServer, table: string, rows: object[], conflict = '') {
  const fields = Object.keys(rows[0]!).map((field) => `"${field}"`);
  // PocketBase takes at most 5,000 characters, and would read `{:name}` as a parameter.
  const literal = (value: unknown) =>
    typeof value === 'string' ? `'${value.replace(/'/g, "''").replace(/{:/g, "{' || ':")}'` : Number(value);
  for (let from = 0; from < rows.length; from += 8) {
    const values = rows.slice(from, from + 8).map((row) => `(${Object.values(row).map(literal).join()})`);
    const query = `INSERT INTO ${table} (${fields.join()}) VALUES ${values.join()} ${conflict}`;
    await admin.send('/api/sql', { method: 'POST', body: { query } });
  }
}

const fill = (server: TestServer, table: string, rows: object[]) =>
  insert(
    server,
    table,
    rows.map((row) => ({ id: newId(), created: someMoment(), ...row })),
  );

function someEnquiry() {
  const [leadOn, leadStage] = [someDay(), random.pick(['won', 'lost'])];
  const lostReason = leadStage === 'lost' ? random.pick(LOST_REASONS) : '';
  return { leadOn, decidedOn: addDays(leadOn, below(200)), leadStage, lostReason };
}

function someLead() {
  const leadStage = random.pick(['', 'won', 'won', 'lost', random.pick(OPEN_LEAD_STAGES)]);
  const leadOn = leadStage && someDay();
  const isDecided = leadStage === 'won' || leadStage === 'lost';
  return {
    leadStage,
    leadOn,
    decidedOn: isDecided ? addDays(leadOn, below(40)) : '',
    lostReason: leadStage === 'lost' ? random.pick(LOST_REASONS) : '',
    earlierEnquiries: JSON.stringify(leadOn && random.chance(0.4) ? times(1 + below(2), someEnquiry) : null),
    status:
      leadStage === 'lost'
        ? 'lost'
        : leadStage && !isDecided
          ? 'lead'
          : random.pick(['active', 'active', 'on hold', 'completed']),
  };
}

function someStory(id: string) {
  const stage = random.pick(STAGES);
  const reached = stage === 'ended' ? random.pick(STAGES.slice(0, -1)) : stage;
  const past = (step: string) => STAGES.indexOf(reached) >= STAGES.indexOf(step as never);
  return {
    id,
    stage,
    endedFrom: stage === 'ended' ? reached : '',
    endReason: stage === 'ended' ? random.pick(END_REASONS) : '',
    endedAt: stage === 'ended' ? sometimes(0.6, someMoment()) : '',
    introducedAt: past('introduced') ? someMoment() : '',
    metAt: past('met') ? someMoment() : '',
    dateAt: past('date set') ? sometimes(0.8, someMoment()) : '',
    earlierDates: JSON.stringify(past('second date') ? times(below(3), someMoment) : null),
    dateNumber: past('second date') ? 2 : Number(past('introduced')),
    verdictA: past('met') ? sometimes(0.5, 'keen') : '',
  };
}

async function addEvenings(server: TestServer, people: string[]) {
  const evenings = times(16, (n) => {
    const status = random.pick(['planned', 'closed', 'released', 'released']);
    return {
      id: newId(),
      name: `Evening ${n}`,
      startsAt: someMoment(),
      status,
      round: status === 'planned' ? 0 : 3,
    };
  });
  await fill(server, 'evenings', evenings);
  const guests = evenings.flatMap(({ id }, n) =>
    people.slice(n * 3, n * 3 + 10).map((profile) => ({ evening: id, profile })),
  );
  await fill(
    server,
    'attendees',
    guests.map((guest) => ({ ...guest, status: random.pick([...ATTENDEE_STATUSES, 'arrived']) })),
  );
  const answer = () => random.pick(['like', 'like', 'pass', '']);
  const seats = guests.flatMap(({ evening, profile }, n) =>
    n % 2
      ? []
      : {
          evening,
          round: 1,
          table: n + 1,
          a: profile,
          b: guests[n + 1]!.profile,
          answerA: answer(),
          answerB: answer(),
        },
  );
  await fill(server, 'seats', seats);
}

/** Every seventh customer has been erased from the books. */
async function addMoney(
  server: TestServer,
  customers: { id: string; profile: string }[],
  keys: () => object,
) {
  const sales = customers.flatMap(({ id, profile }, n) =>
    times(below(3), (earlier) => ({
      id: newId(),
      customer: n % 7 ? id : '',
      profile: n % 7 ? profile : '',
      ...keys(),
      soldOn: someDay(),
      amount: below(900_000),
      renewal: earlier > 0,
    })),
  );
  await fill(server, 'sales', sales);
  const twoFor = <Row>(make: () => Row) =>
    sales.flatMap(({ id, customer, profile }) =>
      times(2, () => ({ id: newId(), sale: id, customer, profile, ...make() })),
    );
  const due = () => ({
    dueOn: addDays('2026-11-14', below(7)),
    amount: 5000,
    unpaid: random.pick([0, 5000, below(5000)]),
  });
  await fill(server, 'instalments', twoFor(due));
  const payments = twoFor(() => ({
    ...keys(),
    at: someMoment(),
    amount: below(400_000) - 100_000,
    corrects: '',
  }));
  const corrections = payments
    .filter(() => random.chance(0.2))
    .map((wrong) => ({ ...wrong, id: newId(), amount: -wrong.amount, corrects: wrong.id }));
  await fill(server, 'payments', [...payments, ...corrections]);
}

export async function addHistory(server: TestServer) {
  const { owner } = server;
  const matchmakers = [
    owner.authStore.record!.id,
    (await server.addUser('matchmaker')).authStore.record!.id,
    '',
  ];
  const packages = [(await addPackage(owner)).id, (await addPackage(owner)).id, ''];
  const keys = () => ({
    matchmaker: random.pick(matchmakers),
    package: random.pick(packages),
    source: random.pick(SOURCES),
  });
  const people = await addPeople(
    owner,
    times(120, (n) => ({
      id: newId(),
      name: `Sample ${n}`,
      gender: n % 17 ? random.pick(['woman', 'man']) : '',
      seeking: random.pick([['woman'], ['man'], ['man'], ['woman', 'man'], []]),
      birthDate: sometimes(0.9, addDays('1958-01-01', below(45 * 365))),
      city: random.pick(['Zürich', 'zurich', 'Bern', '']),
      consent: n % 9 ? [{ purpose: 'matchmaking', given: true, at: '2025-01-01', source: 'form' }] : [],
      preferences: random
        .pick([[], [{ min: 30, max: 47 }], [{ min: 60 }], [{ max: 28 }]])
        .map((range) => ({ criterion: 'age', weight: 'must', ...range })),
    })),
  );
  const customers = people.slice(0, 70).map((profile, n) => ({
    id: newId(),
    profile,
    ...keys(),
    ...someLead(),
    termStart: someDay(),
    termEnd: random.pick([someDay(), addDays('2026-11-01', below(90))]),
    rhythmDays: random.pick([0, 10, 21]),
    granted: n % 2 ? 0 : 6,
    owed: below(6),
    nextDue: sometimes(0.6, addDays('2026-11-15', below(6))),
    riskFrom: sometimes(0.6, addDays('2026-11-15', below(6))),
  }));
  await fill(server, 'customers', customers);
  const ofCustomers = (make: (customer: (typeof customers)[number], index: number) => object[]) =>
    customers.flatMap((one, n) =>
      make(one, n).map((row) => ({ customer: one.id, profile: one.profile, ...row })),
    );

  await fill(
    server,
    'ledger',
    ofCustomers(({ termStart }) => [
      { kind: 'granted', count: 6, date: termStart, partner: '' },
      ...times(below(3), () => ({
        kind: 'used',
        count: 1,
        date: addDays(termStart, below(90)),
        partner: sometimes(0.8, newId()),
      })),
      ...times(below(2), () => ({ kind: 'used', count: 1, date: '2026-11-03', partner: newId() })),
    ]),
  );
  await fill(
    server,
    'holds',
    ofCustomers((_, n) => (n % 4 ? [] : [{ startsOn: addDays('2026-10-25', n / 4), endsOn: '2026-11-20' }])),
  );
  await fill(
    server,
    'tasks',
    ofCustomers(({ leadOn }) =>
      times(2, () => ({
        title: 'Talk',
        due: addDays(leadOn || someDay(), below(30) - 3),
        time: sometimes(0.7, '10:00'),
      })),
    ),
  );
  await fill(
    server,
    'suggestions',
    ofCustomers((_, n) =>
      times(4, (gap) => ({
        candidate: people[n + gap + 1],
        status: 'sent',
        at: someMoment(),
        pitchedAt: sometimes(0.8, someMoment()),
      })),
    ),
  );

  const swipes = people.flatMap((swiper, n) =>
    [-3, -2, -1, 1, 2, 3].map((gap) => {
      const decision = random.chance(0.75) ? 'like' : 'pass';
      const reason = random.pick(['', 'too tall for Anna', 'AGE', random.pick(PASS_REASONS)]);
      return { swiper, target: people.at((n + gap) % people.length), decision, at: someMoment(), reason };
    }),
  );
  await ingest(owner, { swipes });
  const matches = await owner.collection('matches').getFullList({ sort: 'profileA,profileB' });
  const stories = matches.map(({ id, profileA, profileB }) => ({ ...someStory(id), profileA, profileB }));
  const changes = Object.keys(stories[0]!)
    .slice(1, -2)
    .map((field) => `${field} = excluded.${field}`);
  await insert(server, 'matches', stories, `ON CONFLICT DO UPDATE SET ${changes.join()}`);
  await addEvenings(server, people);
  await addMoney(server, customers, keys);
  return { matchmaker: matchmakers, package: packages, source: SOURCES };
}
