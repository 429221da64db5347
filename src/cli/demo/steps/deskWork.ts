import { createMissing, readAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';
import { isRunning } from '@/domain/customer';
import { addDays } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';

const HOLD_REASONS = ['Travelling', 'Seeing someone', 'Busy at work', 'Moving house'];

const TASKS = [
  'Call about the last introduction',
  'Ask for newer photos',
  'Go through the preferences again',
  'Book the coaching hour',
  'Talk about renewing',
  'Send the restaurant list',
];

/** Holds, tasks and a few returned credits. */
export const seedDeskWork: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  const today = dateIn(nowMs, timeZone);
  const customers = (await readAll(client, 'customers', ['status', 'termStart', 'used'])).filter(isRunning);
  const established = customers.filter(({ termStart, used }) => used > 0 && termStart < addDays(today, -20));

  const holds = random.some(established, 8).map(({ id }) => ({
    id: random.id(),
    customer: id,
    startsOn: addDays(today, -random.integer(0, 20)),
    endsOn: addDays(today, random.integer(3, 40)),
    reason: random.pick(HOLD_REASONS),
  }));
  await createMissing(client, 'holds', holds);

  const returns = random.some(established, 5).map(({ id }) => ({
    id: random.id(),
    customer: id,
    kind: 'returned' as const,
    reason: 'The other side did not turn up',
  }));
  await createMissing(client, 'ledger', returns);

  const tasks = random.some(customers, 24).map(({ id }) => {
    const days = random.integer(-6, 9);
    const done = days < 0 && random.chance(0.6);
    return { id: random.id(), customer: id, title: random.pick(TASKS), due: addDays(today, days), done };
  });
  await createMissing(client, 'tasks', tasks);
};
