import type { CustomerStatus } from '@/domain/customer';
import { amountOf, type Sale } from '@/domain/money/records';
import { priceProblems, SALE_RULES } from '@/domain/money/rules';
import { requireCustomer } from '@/server/desk/contracts';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer, WriteRules } from '@/server/writes/writeRules';
import { attributionOf, settle } from './books';
import { refitInstalments } from './instalments';

const LATER_SALES = `customer = {:customer} AND created > {:created} AND effect ->> 'termEnd' != '' ORDER BY created`;

function statusAfterTakeBack(now: CustomerStatus, before: CustomerStatus): CustomerStatus {
  // Only a hold puts a contract on hold or takes it off, and a contract that was ended since stays ended.
  if (now !== 'active' || before === 'on hold') return now;
  // The sale removed the reason for which the lead was lost, so they go back on the board.
  return before === 'lost' ? 'lead' : before;
}

/** Takes back the credits that are left of a mistaken sale, and its term unless that has changed since. */
function takeBack(writer: Writer, { customer: id, created, packageName, renewal, effect }: Sale): void {
  const customer = findRow(writer.app, 'customers', id);
  if (!customer || !effect) return;
  const count = Math.min(effect.introductions, customer.owed);
  if (count > 0)
    createRow(writer, 'ledger', {
      customer: id,
      kind: 'granted',
      count: -count,
      reason: `Sold by mistake: ${packageName}`,
    });
  const [next] = selectRows(writer.app, 'sales', LATER_SALES, { customer: id, created });
  // The next sale takes its place: one that only followed a mistake is no renewal.
  if (next?.effect)
    return updateRow(writer, 'sales', next.id, {
      renewal,
      effect: { ...next.effect, before: effect.before },
    });
  if (customer.termEnd !== effect.termEnd) return;
  const status = statusAfterTakeBack(customer.status, effect.before.status);
  updateRow(writer, 'customers', id, { ...effect.before, status });
}

export const saleRules: WriteRules<'sales'> = {
  collection: 'sales',
  fields: SALE_RULES,
  asSent: ['price', 'discount', 'waived'],
  fixed: ['customer'],
  derived: {
    fields: ['profile', 'package', 'packageName', 'matchmaker', 'source', 'amount', 'effect'],
    reason: 'Follows from the customer and the price, and cannot be written.',
  },
  review({ app, now, row, stored }) {
    refuseAny(priceProblems(row));
    const soldOn = row.soldOn || stored?.soldOn || now.today;
    if (soldOn !== stored?.soldOn && soldOn > now.today)
      refuseFields({ soldOn: 'Must not be in the future.' });
    const decided = { soldOn, amount: amountOf(row) };
    if (stored) return decided;
    const customer = requireCustomer(app, row.customer);
    return { ...decided, ...attributionOf(customer), profile: customer.profile };
  },
  afterSave: (context) => refitInstalments(context, context.row),
  afterDelete(context) {
    takeBack(context, context.row);
    if (context.row.customer) settle(context.app, context.row.customer);
  },
};
