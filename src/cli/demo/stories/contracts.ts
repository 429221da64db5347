import type { Act } from '@/cli/demo/acts';
import { dueAfter } from '@/cli/demo/rhythm';
import { sell } from '@/cli/demo/sales';
import { colleagueFor, rowsOf, type Story, type Turn } from '@/cli/demo/world';
import { Random } from '@/cli/sample/random';
import type { Customer } from '@/domain/customer';
import { byDueDate, unpaidOf } from '@/domain/money/instalments';
import { bySaleDate } from '@/domain/money/settlement';
import { toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';

/** Of the customers, those who leave some weeks into their term. */
const LEAVE_EARLY = 1 / 6;
const TEN_EUROS = 1000;

const REFUND_NOTES = ['Is moving abroad.', 'Has met someone at work.', 'Is not ready after all.'];

const paymentRef = ({ random }: Turn): string => `SAMPLE-${random.id().slice(0, 8).toUpperCase()}`;

function end(turn: Turn, { id, profile }: Customer, status: 'completed' | 'cancelled'): Promise<unknown> {
  // The other stories have planned this span for a running contract.
  turn.restingSince.set(profile, turn.fromMs);
  return colleagueFor(turn, profile).collection('customers').update(id, { status });
}

/** The agency waives what is unpaid, and gives back about half of the rest. */
async function cancel(turn: Turn, customer: Customer): Promise<void> {
  await end(turn, customer, 'cancelled');
  const sale = bySaleDate(await rowsOf(turn, 'sales', `customer = "${customer.id}"`)).at(-1);
  if (!sale) return;
  const colleague = colleagueFor(turn, customer.profile);
  const unpaid = unpaidOf(await rowsOf(turn, 'instalments', `sale = "${sale.id}"`));
  if (unpaid > 0) await colleague.collection('sales').update(sale.id, { waived: sale.waived + unpaid });
  const refund = Math.floor((sale.amount - unpaid) / 2 / TEN_EUROS) * TEN_EUROS;
  if (refund === 0) return;
  await colleague.collection('payments').create({
    customer: customer.id,
    sale: sale.id,
    amount: -refund,
    waived: refund,
    ref: paymentRef(turn),
    method: 'transfer',
    note: turn.random.pick(REFUND_NOTES),
  });
}

/** A contract that is used up is often renewed. Otherwise it ends with its term, with a relationship, or early. */
export const contracts: Story = (turn) =>
  turn.customers
    .filter(({ status, termEnd }) => status === 'active' && termEnd)
    .map((customer): Act => {
      const { id, profile, owed, granted, lastIntroduction, termStart, termEnd } = customer;
      const colleague = colleagueFor(turn, profile);
      const random = new Random(`renewal ${id} ${granted}`);
      const after = (day: string, days: [number, number]): Omit<Act, 'run'> => ({
        atMs: dueAfter(turn, id, startOfDay(day, turn.timeZone), days),
        about: [profile],
      });
      const complete = (): Promise<unknown> => end(turn, customer, 'completed');
      if (owed > 0 && termStart && new Random(`cancel ${profile}`).chance(LEAVE_EARLY))
        return { ...after(termStart, [45, 60]), run: () => cancel(turn, customer) };
      if (turn.people.get(profile)?.availability === 'relationship')
        return { ...after(lastIntroduction || termEnd, [20, 30]), run: complete };
      if (owed === 0 && lastIntroduction && random.chance(0.6))
        return {
          ...after(lastIntroduction, [8, 25]),
          run: () => sell(colleague, random, turn.packages, { profile }),
        };
      return { ...after(termEnd, [0, 1]), run: complete };
    });

/** Most pay within days. A few are weeks late. */
export const payments: Story = async (turn) => {
  const due = await rowsOf(
    turn,
    'instalments',
    `unpaid > 0 && dueOn <= "${dateIn(turn.toMs, turn.timeZone)}"`,
  );
  // One at a time: a payment covers its sale's earliest instalment, whichever it was meant for.
  const next = byDueDate(due).filter((one, _, all) => one === all.find(({ sale }) => sale === one.sale));
  return next.map(({ id, customer, profile, sale, dueOn, unpaid }) => {
    const random = new Random(`payment ${id}`);
    const days = random.chance(0.14) ? ([15, 40] as const) : ([0, 3] as const);
    const paidMs = dueAfter({ ...turn, fromMs: 0 }, id, startOfDay(dueOn, turn.timeZone), days);
    const payment = {
      at: toInstant(paidMs),
      customer,
      sale,
      amount: unpaid,
      ref: paymentRef(turn),
      method: random.pick(['transfer', 'transfer', 'card', 'direct debit']),
    };
    return {
      atMs: Math.max(paidMs, turn.fromMs),
      about: [profile],
      run: () => colleagueFor(turn, profile).collection('payments').create(payment),
    };
  });
};
