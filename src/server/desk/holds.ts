import { type Customer, isRunning } from '@/domain/customer';
import { daysOf, type Hold, holdProblems, holdStatusOn, type Period } from '@/domain/hold';
import { addDays } from '@/domain/time';
import { HOLD_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { SERVER } from '@/server/caller';
import type { App } from '@/server/pocketbase';
import { refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { commit } from '@/server/transaction';
import { updateRow } from '@/server/writes/save';
import type { WriteContext, WriteRules } from '@/server/writes/writeRules';
import { holdsOf, requireCustomer } from './contracts';

const isSamePeriod = (a: Period, b: Period | undefined): boolean =>
  a.startsOn === b?.startsOn && a.endsOn === b.endsOn;

/** A hold from an earlier term added nothing to this one, so it takes nothing away. */
export function termWithout({ termStart, termEnd }: Customer, hold: Period | undefined): string {
  if (!hold || !termEnd || hold.startsOn < termStart) return termEnd;
  const shortened = addDays(termEnd, -daysOf(hold));
  return shortened < termStart ? termStart : shortened;
}

function refuseMisplaced({ app, row, stored }: WriteContext<Hold>, customer: Customer, period: Period): void {
  const others = holdsOf(app, customer.id).filter(({ id }) => id !== row.id);
  // A start that stays was within the term of its time, whatever has become of that term.
  const term =
    period.startsOn === stored?.startsOn && customer.termEnd
      ? { termStart: period.startsOn, termEnd: period.startsOn }
      : { ...customer, termEnd: termWithout(customer, stored) };
  refuseAny(holdProblems(period, others, term));
}

export const holdRules: WriteRules<'holds'> = {
  collection: 'holds',
  fields: HOLD_RULES,
  fixed: ['customer'],
  review(context) {
    const { app, now, row, stored } = context;
    const customer = requireCustomer(app, row.customer);
    if (!stored && !isRunning(customer))
      refuseFields({ customer: 'Only a running contract can be put on hold.' });
    refuseAny(missing(row, 'endsOn'));
    const period = { startsOn: row.startsOn || now.today, endsOn: row.endsOn };
    if (!isSamePeriod(period, stored)) refuseMisplaced(context, customer, period);
    return { ...period, profile: customer.profile, status: holdStatusOn(period, now.today) };
  },
  afterSave(context) {
    const { app, row, stored } = context;
    const customer = requireCustomer(app, row.customer);
    const termEnd =
      isSamePeriod(row, stored) || row.startsOn < customer.termStart
        ? customer.termEnd
        : addDays(termWithout(customer, stored), daysOf(row));
    updateRow(context, 'customers', customer.id, { termEnd });
  },
  afterDelete(context) {
    const customer = requireCustomer(context.app, context.row.customer);
    updateRow(context, 'customers', customer.id, { termEnd: termWithout(customer, context.row) });
  },
};

/** Starts and ends the holds whose day has come, however long the server was off. */
export function advanceHolds(app: App): void {
  const stale = `status != iif({:today} < startsOn, 'planned', iif({:today} < endsOn, 'running', 'over'))`;
  commit(app, SERVER, (writer) => {
    for (const { id } of selectRows(writer.app, 'holds', stale, { today: writer.now.today }))
      updateRow(writer, 'holds', id);
  });
}
