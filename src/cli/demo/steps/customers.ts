import { createMissing, readAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';
import type { Customer } from '@/domain/customer';
import { addDays } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';

const CUSTOMERS = 120;

const STATUS_SHARES: [Customer['status'], number][] = [
  ['lead', 10],
  ['active', 70],
  ['on hold', 7],
  ['completed', 9],
  ['cancelled', 4],
];

export const seedCustomers: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  const today = dateIn(nowMs, timeZone);
  const people = (await readAll(client, 'profiles', ['status'])).filter(({ status }) => status === 'active');
  const matchmakers = (await readAll(client, 'users', ['role'])).filter(({ role }) => role === 'matchmaker');
  const customers = random.some(people, CUSTOMERS).map((person) => {
    const status = random.weighted(STATUS_SHARES);
    const termDays = random.pick([182, 182, 365]);
    const daysIn =
      status === 'completed' ? termDays + random.integer(1, 60) : random.integer(7, termDays - 7);
    const termStart = addDays(today, -daysIn);
    const term = status !== 'lead' && { termStart, termEnd: addDays(termStart, termDays) };
    return { id: random.id(), profile: person.id, matchmaker: random.pick(matchmakers).id, status, ...term };
  });
  await createMissing(client, 'customers', customers);
};
