import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { CONTRACT_TERMS, type SaleEffect } from '@/domain/money/records';
import type { Package } from '@/domain/package';
import type { Order } from '@/protocol/desk';
import { requireCustomer } from '@/server/desk/contracts';
import { refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { planInstalments } from './instalments';

/** What someone is left with whose first sale is taken back. */
const NO_CONTRACT = {
  status: 'lead',
  package: '',
  packageName: '',
  termStart: '',
  termEnd: '',
  rhythmDays: 0,
};

/** The money of a sale that has just changed the contract. `before` is the customer as they were, if they were one. */
export function recordSale(writer: Writer, order: Order, sold: Package, customer: Id, before?: Customer): Id {
  const { app, now } = writer;
  if (order.sale && findRow(app, 'sales', order.sale)) refuseFields({ sale: 'Belongs to another sale.' });
  const after = requireCustomer(app, customer);
  const earlier = before ?? { ...after, ...NO_CONTRACT };
  const terms = Object.fromEntries(CONTRACT_TERMS.map((field) => [field, earlier[field]]));
  const sale = createRow(writer, 'sales', {
    id: order.sale ?? '',
    customer,
    soldOn: order.soldOn || (order.startsOn && order.startsOn < now.today ? order.startsOn : now.today),
    price: order.price ?? sold.price,
    discount: order.discount ?? 0,
    paymentLink: order.paymentLink ?? '',
    // An imported contract names no package of ours.
    renewal: Boolean(earlier.packageName || earlier.termEnd),
    effect: {
      introductions: sold.introductions,
      termEnd: after.termEnd,
      before: terms as SaleEffect['before'],
    },
  });
  if (order.instalments || order.firstDueOn) planInstalments(writer, sale, order);
  return sale;
}
