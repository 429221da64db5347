// Every figure once more, from the sentence that says what it counts: loops over rows, and Intl for the days.
import type PocketBase from 'pocketbase';
import type { RecordModel as Row } from 'pocketbase';
import { PASS_REASONS } from '@/domain/card';
import type { FigureName } from '@/domain/figures/catalogue';

const TABLES = [
  'profiles',
  'customers',
  'suggestions',
  'swipes',
  'matches',
  'ledger',
  'holds',
  'tasks',
  'evenings',
  'attendees',
  'seats',
  'sales',
  'instalments',
  'payments',
] as const;

export type Tables = Record<(typeof TABLES)[number], Row[]>;

export async function fetchTables(client: PocketBase) {
  const lists = TABLES.map(async (name) => [
    name,
    await client.collection(name).getFullList({ sort: '@rowid' }),
  ]);
  return Object.fromEntries(await Promise.all(lists)) as Tables;
}

export interface Counted {
  id: string;
  day: string;
  amount: number;
  people: string[];
  /** The keys of each contract that it counts for. */
  keys: Record<string, string>[];
}

export const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const daysFrom = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

export function countPlainly(tables: Tables, timeZone: string, now: string): Record<FigureName, Counted[]> {
  const {
    profiles,
    customers,
    suggestions,
    swipes,
    matches,
    ledger,
    holds,
    tasks,
    evenings,
    attendees,
    seats,
    sales,
    instalments,
    payments,
  } = tables;
  const calendar = new Intl.DateTimeFormat('sv-SE', { timeZone });
  const dayOf = (at = '') => (at.length > 10 ? calendar.format(new Date(at)) : at);
  const today = dayOf(now);

  function count(
    rows: Row[],
    about: (row: Row) => { at?: string; people: string[]; of?: object[]; own?: object; amount?: unknown },
  ) {
    return rows.map((row): Counted => {
      const { at, people, of = [], own, ...rest } = about(row);
      const keys = (of.length > 0 ? of : [{}]).map((contract) => ({ ...contract, ...own }));
      return {
        id: row.id,
        day: dayOf(at),
        people,
        keys,
        amount: 'amount' in rest ? Number(rest.amount ?? 0) : 1,
      };
    });
  }
  const contractsOf = (...people: string[]) => customers.filter(({ profile }) => people.includes(profile));
  const customersAmong = (...people: string[]) =>
    contractsOf(...people).filter(({ status, granted }) => status !== 'lost' || granted);
  const customer =
    (field = '') =>
    (row: Row) => ({ at: row[field], people: [row.profile], of: [row] });
  const pair =
    (field = '') =>
    (row: Row) => ({
      at: row[field],
      people: [row.profileA, row.profileB],
      of: customersAmong(row.profileA, row.profileB),
    });
  const suggested = (field: string) => (row: Row) => ({
    at: row[field],
    people: [row.profile, row.candidate],
    of: contractsOf(row.profile),
  });
  const swiped = (row: Row) => ({ at: row.at, people: [row.swiper, row.target] });

  const running = customers.filter(({ status }) => status === 'active' || status === 'on hold');
  const enquiries = customers.flatMap((row): Row[] => [
    row,
    ...(row.earlierEnquiries ?? []).map((one: object, n: number) => ({
      ...row,
      ...one,
      id: `${row.id}_${n}`,
    })),
  ]);
  const stage = (...stages: string[]) => enquiries.filter(({ leadStage }) => stages.includes(leadStage));
  const lines = (row: Row, kind: string) =>
    ledger
      .filter((line) => line.customer === row.id && line.kind === kind)
      .sort((a, b) => daysFrom(b.date, a.date));
  const month = Array.from({ length: 31 }, (_, n) =>
    new Date(Date.parse(`${today.slice(0, 8)}01`) + n * 86_400_000).toISOString().slice(0, 10),
  ).filter((day) => day.startsWith(today.slice(0, 8)));
  function promisedTo(row: Row) {
    const inTerm = month.filter((day) => day >= row.termStart && day < row.termEnd);
    const held = month.filter((day) =>
      holds.some((hold) => hold.customer === row.id && day >= hold.startsOn && day < hold.endsOn),
    );
    const delivered = sum(
      lines(row, 'used')
        .filter(({ date }) => date >= month[0]!)
        .map((line) => line.count),
    );
    return Math.min(Math.max(0, inTerm.length - held.length) / row.rhythmDays, row.owed + delivered);
  }

  const reached = (match: Row | undefined, ...stages: string[]) =>
    stages.includes(match?.endedFrom || match?.stage);
  const matchOf = (row: Row) =>
    matches.find((match) =>
      [match.profileA, match.profileB].every((id) => id === row.profile || id === row.candidate),
    );
  const pitched = suggestions.filter(({ pitchedAt }) => pitchedAt);
  const pitchesThat = (holds: (match?: Row) => unknown) =>
    count(
      pitched.filter((row) => holds(matchOf(row))),
      suggested('pitchedAt'),
    );
  const met = matches.filter(({ metAt }) => metAt);
  const booked = matches.filter(
    (row) => row.dateAt && (row.stage !== 'ended' || row.verdictA || row.verdictB),
  );
  const firstDatesAhead = booked.filter(({ metAt }) => !metAt);
  const laterDates = booked
    .filter(({ dateNumber }) => dateNumber > 1)
    .map((row) => ({ ...row, id: `${row.id}_later` }));
  const datesBetween = matches.flatMap((row): Row[] =>
    (row.earlierDates ?? []).map((dateAt: string, n: number) => ({ ...row, dateAt, id: `${row.id}_${n}` })),
  );

  const eveningOf = (row: Row) => evenings.find(({ id }) => id === row.evening)!;
  const guest = (row: Row) => ({
    at: eveningOf(row).startsAt,
    people: row.a ? [row.a, row.b] : [row.profile],
    own: { evening: row.evening },
  });
  const came = attendees.filter(({ status }) => status === 'arrived' || status === 'left');
  const isReleased = (row: Row) => eveningOf(row).status === 'released';
  const mutual = seats.filter(
    (seat) => seat.answerA === 'like' && seat.answerB === 'like' && isReleased(seat),
  );

  const renewals = sales.filter(({ renewal }) => renewal);
  const ranOut = customers.filter(
    ({ status, termEnd, granted }) =>
      (['active', 'completed', 'cancelled'].includes(status) || (granted && status !== 'on hold')) &&
      termEnd &&
      termEnd <= today,
  );
  const unpaid = instalments.filter((row) => row.unpaid > 0);
  const debt = (row: Row) => ({
    people: [row.profile],
    of: sales.filter(({ id }) => id === row.sale),
    amount: row.unpaid,
  });
  const isMistake = (row: Row) => row.corrects || payments.some(({ corrects }) => corrects === row.id);

  return {
    sales: count(sales, (row) => ({ ...customer('soldOn')(row), amount: row.amount })),
    cash: count(payments, (row) => ({ ...customer('at')(row), amount: row.amount })),
    refunds: count(
      payments.filter((row) => row.amount < 0 && !isMistake(row)),
      (row) => ({ ...customer('at')(row), amount: -row.amount }),
    ),
    owed: count(unpaid, debt),
    owedOverdue: count(
      unpaid.filter(({ dueOn }) => dueOn < today),
      debt,
    ),
    packagesSold: count(sales, customer('soldOn')),
    renewals: count(renewals, customer('soldOn')),
    renewalRate: [
      ...count(renewals, customer('soldOn')),
      ...count(ranOut, (row) => ({ ...customer('termEnd')(row), amount: 0 })),
    ],

    newLeads: count(
      enquiries.filter(({ leadStage }) => leadStage),
      customer('leadOn'),
    ),
    openLeads: count(stage('new', 'contacted', 'consultation', 'offer'), (row) => ({
      ...customer()(row),
      own: { stage: row.leadStage },
    })),
    consultations: count(
      tasks.filter(
        ({ time, due, profile }) =>
          time &&
          enquiries.some(
            (lead) =>
              lead.profile === profile &&
              lead.leadStage &&
              due >= lead.leadOn &&
              due <= (lead.decidedOn || due),
          ),
      ),
      (row) => ({ at: row.due, people: [row.profile], of: contractsOf(row.profile) }),
    ),
    leadsWon: count(stage('won'), customer('decidedOn')),
    leadsLost: count(stage('lost'), (row) => ({
      ...customer('decidedOn')(row),
      own: { reason: row.lostReason },
    })),
    leadConversion: count(stage('won', 'lost'), (row) => ({
      ...customer('decidedOn')(row),
      amount: row.leadStage === 'won',
    })),

    runningCustomers: count(running, customer()),
    overdue: count(
      customers.filter(({ nextDue }) => nextDue && nextDue < today),
      customer(),
    ),
    atRisk: count(
      customers.filter(({ riskFrom }) => riskFrom && riskFrom <= today),
      customer(),
    ),
    promised: count(
      running.filter(({ rhythmDays }) => rhythmDays),
      (row) => ({ ...customer()(row), amount: promisedTo(row) }),
    ),
    introductions: count(
      matches.filter(({ introducedAt }) => introducedAt),
      pair('introducedAt'),
    ),
    daysToFirstIntroduction: count(
      customers.filter((row) => lines(row, 'used')[0]?.partner),
      (row) => {
        const at = lines(row, 'used')[0]!.date;
        return { ...customer()(row), at, amount: Math.max(0, daysFrom(lines(row, 'granted')[0]!.date, at)) };
      },
    ),
    datesBooked: [
      ...count(met, pair('metAt')),
      ...count([...firstDatesAhead, ...datesBetween, ...laterDates], pair('dateAt')),
    ],
    meetings: count(met, pair('metAt')),
    relationships: count(
      matches.filter((row) => row.stage === 'relationship'),
      pair(),
    ),
    endings: count(
      matches.filter((row) => row.stage === 'ended'),
      (row) => ({
        ...pair()(row),
        at: row.endedAt || [row.at, row.introducedAt, row.metAt].sort().at(-1),
        own: { reason: row.endReason },
      }),
    ),
    pitches: pitchesThat(() => true),
    pitchesMatched: pitchesThat((match) => match),
    pitchesIntroduced: pitchesThat((match) => match?.introducedAt),
    pitchesMet: pitchesThat((match) => match?.metAt),
    pitchesMetAgain: pitchesThat((match) => reached(match, 'second date', 'relationship')),
    pitchesTogether: pitchesThat((match) => reached(match, 'relationship')),
    pitchSuccess: count(pitched, (row) => ({
      ...suggested('pitchedAt')(row),
      amount: !!matchOf(row)?.metAt,
    })),
    secondDateRate: count(met, (row) => ({
      ...pair('metAt')(row),
      amount: reached(row, 'second date', 'relationship'),
    })),

    evenings: count(
      evenings.filter(({ round }) => round),
      (row) => ({ at: row.startsAt, people: [] }),
    ),
    eveningGuests: count(came, guest),
    eveningNoShows: count(
      attendees.filter(({ status }) => status === 'no-show'),
      guest,
    ),
    eveningMatches: count(mutual, guest),
    guestsMatched: count(came.filter(isReleased), (row) => ({
      ...guest(row),
      amount: mutual.some((seat) => seat.evening === row.evening && [seat.a, seat.b].includes(row.profile)),
    })),

    profiles: count(profiles, ({ id }) => ({ people: [id] })),
    newProfiles: count(profiles, ({ id, created }) => ({ at: created, people: [id] })),
    customers: count(customers, customer()),
    suggestions: count(suggestions, suggested('at')),
    swipes: count(swipes, swiped),
    likes: count(
      swipes.filter(({ decision }) => decision === 'like'),
      swiped,
    ),
    likeRate: count(swipes, (row) => ({ ...swiped(row), amount: row.decision === 'like' })),
    matches: count(matches, pair('at')),
    reasonedPasses: count(
      swipes.filter(({ decision, reason }) => decision === 'pass' && reason),
      (row) => ({
        ...swiped(row),
        of: customersAmong(row.swiper),
        own: {
          reason: PASS_REASONS.find((reason) => reason.toLowerCase() === row.reason.toLowerCase()) ?? 'other',
        },
      }),
    ),
  };
}
