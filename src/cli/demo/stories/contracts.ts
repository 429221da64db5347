import { dueAfter } from '@/cli/demo/rhythm';
import { sell } from '@/cli/demo/sales';
import { type Act, colleagueFor, rowsOf, type Story } from '@/cli/demo/world';
import { Random } from '@/cli/sample/random';
import { toInstant } from '@/domain/time';
import { dateIn, startOfDay } from '@/domain/zonedTime';

/** A contract that is used up is often renewed. Otherwise it ends with its term, or with a relationship. */
export const contracts: Story = (turn) =>
  turn.customers
    .filter(({ status, termEnd }) => status === 'active' && termEnd)
    .map(({ id, profile, owed, granted, lastIntroduction, termEnd }): Act => {
      const colleague = colleagueFor(turn, profile);
      const random = new Random(`renewal ${id} ${granted}`);
      const after = (day: string, days: [number, number]): Omit<Act, 'run'> => ({
        atMs: dueAfter(turn, id, startOfDay(day, turn.timeZone), days),
        about: [profile],
      });
      const complete = (): Promise<unknown> =>
        colleague.collection('customers').update(id, { status: 'completed' });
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
  return due.map(({ id, customer, profile, sale, dueOn, unpaid }) => {
    const random = new Random(`payment ${id}`);
    const days = random.chance(0.14) ? ([15, 40] as const) : ([0, 3] as const);
    const paidMs = dueAfter({ ...turn, fromMs: 0 }, id, startOfDay(dueOn, turn.timeZone), days);
    const payment = {
      at: toInstant(paidMs),
      customer,
      sale,
      amount: unpaid,
      ref: `SAMPLE-${turn.random.id().slice(0, 8).toUpperCase()}`,
      method: random.pick(['transfer', 'transfer', 'card', 'direct debit']),
    };
    return {
      atMs: Math.max(paidMs, turn.fromMs),
      about: [profile],
      run: () => colleagueFor(turn, profile).collection('payments').create(payment),
    };
  });
};
