import type { Id } from '@/domain/ids';
import type { Amount } from '@/domain/money/amount';
import { byDueDate, lessRefund, monthlyPlan, planProblem, refitted } from '@/domain/money/instalments';
import type { Due, Instalment, Sale } from '@/domain/money/records';
import { PLAN_RULES } from '@/domain/money/rules';
import { id } from '@/domain/validation/rules';
import type { Plan } from '@/protocol/money';
import { readFields, type Unchecked } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { createRow, deleteRow, updateRow } from '@/server/writes/save';
import type { Writer, WriteRules } from '@/server/writes/writeRules';
import { agencyCurrency, settle } from './books';

export const instalmentRules: WriteRules<'instalments'> = {
  collection: 'instalments',
  fields: {},
  closed: 'Instalments follow from their sale and its payments. Change the sale or its plan.',
};

const instalmentsOf = (app: App, sale: Id): Instalment[] =>
  selectRows(app, 'instalments', 'sale = {:sale} ORDER BY dueOn, rowid', { sale });

/** Rows are reused in order, so that the log shows only what differs. */
function store(writer: Writer, { id: sale, customer, profile }: Sale, plan: readonly Due[]): void {
  const stored = instalmentsOf(writer.app, sale);
  const wanted = byDueDate(plan.filter(({ amount }) => amount > 0));
  for (const [index, { dueOn, amount }] of wanted.entries()) {
    const row = stored[index];
    // A sale can still be corrected after its customer is gone, but nobody owes the difference.
    const unpaid = customer ? Math.max(0, amount - (row ? row.amount - row.unpaid : 0)) : 0;
    if (!row) createRow(writer, 'instalments', { sale, customer, profile, dueOn, amount, unpaid });
    else if (row.dueOn !== dueOn || row.amount !== amount)
      updateRow(writer, 'instalments', row.id, { dueOn, amount, unpaid });
  }
  for (const row of stored.slice(wanted.length)) deleteRow(writer, 'instalments', row.id);
  if (customer) settle(writer.app, customer);
}

/** Makes the instalments add up to the sale's amount again. A sale without any gets one, due on its day. */
export function refitInstalments(writer: Writer, sale: Sale): void {
  const stored: Due[] = instalmentsOf(writer.app, sale.id);
  store(
    writer,
    sale,
    refitted(stored.length > 0 ? stored : [{ dueOn: sale.soldOn, amount: 0 }], sale.amount),
  );
}

/** Call it before the refund is settled, while the instalments still say what had been paid. */
export function waiveRefund(writer: Writer, sale: Sale, waived: Amount): void {
  store(writer, sale, lessRefund(instalmentsOf(writer.app, sale.id), waived));
  updateRow(writer, 'sales', sale.id, { waived: sale.waived + waived });
}

export function planInstalments(writer: Writer, saleId: Id, { instalments = 1, firstDueOn }: Plan): void {
  const sale = findRow(writer.app, 'sales', saleId);
  if (!sale?.customer) refuseFields({ sale: 'There is no such sale, or its customer is gone.' });
  const plan =
    typeof instalments === 'number'
      ? monthlyPlan(sale.amount, instalments, firstDueOn || sale.soldOn)
      : instalments;
  const problem = planProblem(plan, sale.amount, agencyCurrency(writer.app));
  if (problem) refuseFields({ instalments: problem });
  store(writer, sale, plan);
}

export function changePlan(writer: Writer, sent: Unchecked<{ sale: Id } & Plan>): { sale: Id } {
  const { sale, ...plan } = readFields({ ...PLAN_RULES, sale: id }, sent, 'sale', 'instalments');
  planInstalments(writer, sale, plan);
  return { sale };
}
