import type { Act } from '@/cli/demo/acts';
import { addPerson, newPerson, willing } from '@/cli/demo/people';
import { dueAfter, officeMoments } from '@/cli/demo/rhythm';
import { sell, SOURCES } from '@/cli/demo/sales';
import { colleagueFor, isRecent, rowsOf, type Story, todayIn, type Turn } from '@/cli/demo/world';
import { Random } from '@/cli/sample/random';
import type { Customer } from '@/domain/customer';
import { type LostReason, OPEN_LEAD_STAGES } from '@/domain/leads/lead';
import { DAY_MS, toInstant } from '@/domain/time';
import { startOfDay, wallClockMs } from '@/domain/zonedTime';

type Stage = (typeof OPEN_LEAD_STAGES)[number];

/** What is done next, how often the lead is lost instead, and why. */
const STAGES: Record<Stage, { step: string; lost: number; reasons: LostReason[] }> = {
  new: { step: 'Call back', lost: 0.12, reasons: ['no reply'] },
  contacted: { step: 'Arrange the consultation', lost: 0.15, reasons: ['timing', 'no reply', 'met someone'] },
  consultation: { step: 'Consultation', lost: 0.15, reasons: ['not a fit', 'timing'] },
  offer: { step: 'Follow up on the offer', lost: 0.25, reasons: ['price', 'price', 'went elsewhere'] },
};

const DAYS_A_STAGE = 3.5;
const DAYS_AN_OFFER = [3, 9] as const;
const HALF_HOUR_MS = DAY_MS / 48;

/** When a lead leaves the stage at this place in the order. */
const leavesAt = (turn: Turn, { id, leadOn }: Customer, place: number): number =>
  dueAfter(
    turn,
    id + place,
    startOfDay(leadOn, turn.timeZone) + place * DAYS_A_STAGE * DAY_MS,
    OPEN_LEAD_STAGES[place] === 'offer' ? DAYS_AN_OFFER : [1.5, DAYS_A_STAGE],
  );

async function planStep(turn: Turn, lead: Customer, stage: Stage): Promise<void> {
  const atMs = leavesAt(turn, lead, OPEN_LEAD_STAGES.indexOf(stage));
  // Of the older steps, only consultations are in the diary, because the reports count them.
  const done = !isRecent(atMs);
  if (done && stage !== 'consultation') return;
  const clock = toInstant(wallClockMs(atMs - (atMs % HALF_HOUR_MS), turn.timeZone));
  const time = stage === 'consultation' ? clock.slice(11, 16) : '';
  const task = { customer: lead.id, title: STAGES[stage].step, due: clock.slice(0, 10), time, done };
  await (turn.colleagues.get(lead.matchmaker) ?? turn.owner).collection('tasks').create(task);
}

async function enquiry(turn: Turn): Promise<void> {
  const { random, colleagues } = turn;
  const [matchmaker, colleague] = random.pick([...colleagues]) ?? ['', turn.owner];
  const person = willing(newPerson(turn));
  await addPerson(turn, colleague, person);
  const values = { profile: person.id, matchmaker, source: random.weighted(SOURCES), leadOn: todayIn(turn) };
  await planStep(turn, await colleague.collection<Customer>('customers').create(values), 'new');
}

function nextStage(turn: Turn, lead: Customer): Act[] {
  const { id, profile } = lead;
  const place = OPEN_LEAD_STAGES.findIndex((stage) => stage === lead.leadStage);
  const [stage, next] = [OPEN_LEAD_STAGES[place], OPEN_LEAD_STAGES[place + 1]];
  if (!stage) return [];
  const atMs = leavesAt(turn, lead, place);
  const { lost, reasons } = STAGES[stage];
  async function run(): Promise<unknown> {
    const colleague = colleagueFor(turn, profile);
    const random = new Random(`${stage} ${id}`);
    const steps = isRecent(atMs) ? await rowsOf(turn, 'tasks', `customer = "${id}" && done = false`) : [];
    for (const step of steps) await colleague.collection('tasks').update(step.id, { done: true });
    // Those who come by a friend's word are the likeliest to stay.
    if (random.chance(lead.source === 'Referral' ? lost / 2 : lost * 1.2))
      return colleague
        .collection('customers')
        .update(id, { leadStage: 'lost', lostReason: random.pick(reasons) });
    if (!next) return sell(colleague, random, turn.packages, { profile });
    await colleague.collection('customers').update(id, { leadStage: next });
    return planStep(turn, lead, next);
  }
  return [{ atMs, about: [profile], run }];
}

export const leads: Story = (turn) => {
  // The agency has been growing.
  const perDay = 1.3 - Math.max(0, turn.startedMs - turn.fromMs) / (130 * DAY_MS);
  return [
    ...officeMoments(turn, 'enquiries', perDay).map((atMs) => ({
      atMs,
      about: [],
      run: () => enquiry(turn),
    })),
    ...turn.customers.flatMap((customer) => nextStage(turn, customer)),
  ];
};
