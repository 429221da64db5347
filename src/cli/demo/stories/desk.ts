// The small work of a day, and what waits for a visitor on Home.
import type { Act } from '@/cli/demo/acts';
import { inventPerson } from '@/cli/demo/people';
import { dueAfter, officeMoments } from '@/cli/demo/rhythm';
import { SOURCES } from '@/cli/demo/sales';
import { colleagueFor, isRecent, rowsOf, type Story, todayIn, type Turn } from '@/cli/demo/world';
import type { JoinRequest } from '@/domain/applications';
import type { Customer } from '@/domain/customer';
import { addDays } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';
import { APPLICATIONS_API } from '@/protocol/applications';
import { call } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';

const NOTES = [
  'Prefers a call in the evening to an email.',
  'Plays in an amateur orchestra, so Thursdays are taken.',
  'Found the last date too formal, and would rather go for a walk.',
  'Travels for work every other week.',
  'Open to someone a little older than the profile says.',
  'Nervous before first dates. A short call the day before helps.',
];

const TASKS = [
  ['Call about the last introduction', '10:00'],
  ['Coaching hour', '14:00'],
  ['Go through the preferences again', '16:30'],
  ['Photo session', '11:30'],
  ['Ask for newer photos', ''],
  ['Send the restaurant list', ''],
] as const;

const HOLD_REASONS = ['Travelling', 'Busy at work', 'Moving house'];

const PAUSE_NOTES = ['I am away for three weeks.', 'Work has swallowed me. Back soon, I promise.'];

const BIOS = [
  'I have taken up sailing, and talk of little else.',
  'New flat, new balcony, and far too many tomato plants.',
];

/** Nobody but a visitor decides on applications, so no more than this many are sent. */
const MOST_WAITING = 3;

type Chore = (turn: Turn, customer: Customer) => Promise<unknown>;

const create = (turn: Turn, { profile }: Customer, collection: string, values: object): Promise<unknown> =>
  colleagueFor(turn, profile).collection(collection).create(values);

const note: Chore = (turn, customer) =>
  create(turn, customer, 'notes', {
    profile: customer.profile,
    kind: turn.random.pick(['', 'call']),
    text: turn.random.pick(NOTES),
  });

const task: Chore = (turn, customer) => {
  const [title, time] = turn.random.pick(TASKS);
  const due = addDays(todayIn(turn), turn.random.integer(1, 8));
  return create(turn, customer, 'tasks', { customer: customer.id, title, time, due });
};

const hold: Chore = async (turn, customer) => {
  const [startsOn, reason] = [todayIn(turn), turn.random.pick(HOLD_REASONS)];
  const endsOn = addDays(startsOn, turn.random.integer(21, 40));
  if (customer.termEnd <= startsOn) return;
  // This span was planned for an active contract, and may ask for a second hold.
  turn.restingSince.set(customer.profile, turn.fromMs);
  await create(turn, customer, 'holds', { customer: customer.id, startsOn, endsOn, reason });
};

/** At most one of each kind waits: a pause, and a new bio. */
const request: Chore = async (turn, { profile }) => {
  const waiting = await rowsOf(turn, 'requests', '');
  const kind = (['pause', 'answers'] as const).find((one) => waiting.every((row) => row.kind !== one));
  if (!kind) return;
  const { secret } = await call(colleagueFor(turn, profile), LINKS_API.issue, { profile, days: 14 });
  const until = addDays(todayIn(turn), 21);
  await (kind === 'pause'
    ? call(turn.app, LINKS_API.pause, { secret, until, note: turn.random.pick(PAUSE_NOTES) })
    : call(turn.app, LINKS_API.complete, { secret, bio: turn.random.pick(BIOS) }));
};

async function apply(turn: Turn): Promise<void> {
  if ((await rowsOf(turn, 'applications', '')).length >= MOST_WAITING) return;
  // An applicant is not in the pool yet, so they take no serial, and their email is marked instead.
  const applicant = inventPerson(turn.random, turn.people.size, turn.clock.nowMs);
  const { id, name, email, gender, seeking, birthDate, city, occupation } = applicant;
  const answers = { id, name, email: `apply.${email}`, gender, seeking, birthDate, city, occupation };
  const cover = { source: turn.random.weighted(SOURCES), message: 'This is a sample application.' };
  await call(turn.app, APPLICATIONS_API.join, {
    ...answers,
    ...cover,
    matchmaking: true,
    sharing: true,
  } as JoinRequest);
}

/** How often a day, and for how many days of the past. */
const CHORES: [Chore, perDay: number, days: number][] = [
  [note, 2, 30],
  [task, 3, 10],
  [hold, 0.2, 20],
  [request, 1.5, 3],
];

export const chores: Story = (turn) => {
  const active = turn.customers.filter(({ status }) => status === 'active');
  const acts = CHORES.flatMap(([chore, perDay, days], index) =>
    officeMoments(turn, `chore ${index}`, isRecent(turn.fromMs, days) ? perDay : 0).flatMap((atMs) =>
      turn.random
        .some(active, 1)
        .map((one): Act => ({ atMs, about: [one.profile], run: () => chore(turn, one) })),
    ),
  );
  const applications = officeMoments(turn, 'applications', isRecent(turn.fromMs, 3) ? 2 : 0);
  return [...acts, ...applications.map((atMs) => ({ atMs, about: [], run: () => apply(turn) }))];
};

/** A colleague's own tasks are ticked off, some of them late. A lead's are ticked off as the lead moves on. */
export const tasks: Story = async (turn) => {
  if (!isRecent(turn.fromMs, 10)) return [];
  const open = await rowsOf(turn, 'tasks', `done = false && due <= "${todayIn(turn)}"`);
  return open
    .filter(({ title }) => TASKS.some(([own]) => own === title))
    .map(({ id, due, profile }) => ({
      atMs: dueAfter(turn, id, startOfDay(due, turn.timeZone), [0.7, 3]),
      about: [profile],
      run: () => colleagueFor(turn, profile).collection('tasks').update(id, { done: true }),
    }));
};
