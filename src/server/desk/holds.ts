import { type Customer, isRunning } from '@/domain/customer';
import { daysOf, type Hold, holdProblems, holdStatusOn } from '@/domain/hold';
import { addDays } from '@/domain/time';
import { HOLD_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { nowAt } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows, updateRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import type { WriteRules } from '@/server/writes/writeRules';
import { holdsOf, requireCustomer, settle } from './contracts';

const othersThan = (app: App, hold: Hold): Hold[] =>
  holdsOf(app, hold.customer).filter(({ id }) => id !== hold.id);

/** A hold from an earlier term added nothing to this one, so it takes nothing away. */
function termWithout({ termStart, termEnd }: Customer, hold: Hold | undefined): string {
  if (!hold || !termEnd || hold.startsOn < termStart) return termEnd;
  const shortened = addDays(termEnd, -daysOf(hold));
  return shortened < termStart ? termStart : shortened;
}

export const holdRules: WriteRules<'holds'> = {
  collection: 'holds',
  fields: HOLD_RULES,
  fixed: ['customer'],
  review({ app, now, row, stored }) {
    const customer = requireCustomer(app, row.customer);
    if (!stored && !isRunning(customer))
      refuseFields({ customer: 'Only a running contract can be put on hold.' });
    refuseAny(missing(row, 'endsOn'));
    const period = { startsOn: row.startsOn || now.today, endsOn: row.endsOn };
    const term = {
      ...customer,
      termEnd: period.startsOn === stored?.startsOn ? customer.termEnd : termWithout(customer, stored),
    };
    refuseAny(holdProblems(period, othersThan(app, row), term));
    return { ...period, profile: customer.profile, status: holdStatusOn(period, now.today) };
  },
  afterSave({ app, now, row, stored }) {
    const customer = requireCustomer(app, row.customer);
    settle(app, customer, now.today, { termEnd: addDays(termWithout(customer, stored), daysOf(row)) });
  },
  beforeDelete({ app, now, row }) {
    const customer = requireCustomer(app, row.customer);
    settle(app, customer, now.today, { termEnd: termWithout(customer, row) }, othersThan(app, row));
  },
};

/** Starts and ends the holds whose day has come, however long the server was off. */
export function advanceHolds(app: App): void {
  const { today } = nowAt(app);
  const stale = `status != iif({:today} < startsOn, 'planned', iif({:today} < endsOn, 'running', 'over'))`;
  commit(app, { actor: '' }, (transaction) => {
    for (const hold of selectRows(transaction, 'holds', stale, { today })) {
      updateRow(transaction, 'holds', hold.id, { status: holdStatusOn(hold, today) });
      settle(transaction, requireCustomer(transaction, hold.customer), today);
    }
  });
}
