import { createMissing, readAll, writeAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';
import type { Random } from '@/cli/sample/random';
import type { Customer } from '@/domain/customer';
import type { Package } from '@/domain/package';
import { addDays } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { DESK_API } from '@/protocol/desk';
import { WRITE_ID_HEADER } from '@/protocol/log';

const CUSTOMERS = 120;

type Terms = Omit<Package, 'id' | 'created' | 'retired'>;

const PACKAGE_SHARES: [Terms, number][] = [
  [
    {
      name: 'Classic',
      introductions: 6,
      termDays: 182,
      rhythmDays: 21,
      creditRule: 'contacts released',
      price: 240_000,
    },
    6,
  ],
  [
    {
      name: 'Signature',
      introductions: 10,
      termDays: 365,
      rhythmDays: 30,
      creditRule: 'date held',
      price: 590_000,
    },
    3,
  ],
  [
    {
      name: 'Discovery',
      introductions: 5,
      termDays: 120,
      rhythmDays: 14,
      creditRule: 'details sent',
      price: 95_000,
    },
    1,
  ],
];

const STATUS_SHARES: [Customer['status'], number][] = [
  ['lead', 10],
  ['active', 78],
  ['completed', 8],
  ['cancelled', 4],
];

const OCCASIONS = [
  'Introduced at an agency evening',
  'Introduced through a partner agency',
  'Introduced in person',
];

/** The days of the term on which someone was introduced. Most are served on time; a few have been let slip. */
function introductionDays({ introductions, rhythmDays }: Terms, daysIn: number, random: Random): number[] {
  const pace = rhythmDays * (random.chance(0.14) ? 1.9 : 1);
  return Array.from(
    { length: introductions },
    (_, n) => Math.round((n + 1) * pace) - random.integer(0, 3),
  ).filter((day) => day <= daysIn);
}

export const seedCustomers: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  const today = dateIn(nowMs, timeZone);
  const people = (await readAll(client, 'profiles', ['status', 'consent'])).filter(
    ({ status, consent }) => status === 'active' && consent.length > 0,
  );
  const staff = (await readAll(client, 'users', ['role'])).filter(({ role }) => role === 'matchmaker');
  const offers = PACKAGE_SHARES.map(([terms, share]) => [{ ...terms, id: random.id() }, share] as const);
  await createMissing(
    client,
    'packages',
    offers.map(([offer]) => offer),
  );

  const contracts = random.some(people, CUSTOMERS).map((person) => {
    const [status, sold] = [random.weighted(STATUS_SHARES), random.weighted(offers)];
    const daysIn =
      status === 'completed' ? sold.termDays + random.integer(1, 60) : random.integer(2, sold.termDays * 0.9);
    return {
      customer: { id: random.id(), profile: person.id, matchmaker: random.pick(staff).id },
      status,
      sold,
      daysIn,
    };
  });
  const leads = contracts.filter(({ status }) => status === 'lead');
  const sales = contracts.filter(({ status }) => status !== 'lead');
  await createMissing(
    client,
    'customers',
    leads.map(({ customer }) => customer),
  );
  for (const { customer, sold, daysIn } of sales) {
    const body = { ...customer, package: sold.id, startsOn: addDays(today, -daysIn) };
    await client.send(DESK_API.sell.path, {
      method: 'POST',
      body,
      headers: { [WRITE_ID_HEADER]: customer.id },
    });
  }

  const uses = sales.flatMap(({ customer, sold, daysIn }) =>
    introductionDays(sold, daysIn, random).map((day) => ({
      id: random.id(),
      customer: customer.id,
      kind: 'used' as const,
      date: addDays(today, day - daysIn),
      reason: random.pick(OCCASIONS),
    })),
  );
  await createMissing(client, 'ledger', uses);
  const closed = sales.filter(({ status }) => status !== 'active');
  await writeAll(
    client,
    'update',
    'customers',
    closed.map(({ customer, status }) => ({ id: customer.id, status })),
  );
};
