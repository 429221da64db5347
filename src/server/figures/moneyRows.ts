import type { MONEY_FIGURES } from '@/domain/figures/money';
import { keysOf, type Rows } from './definition';

const SALES = {
  table: 'sales',
  from: 'sales AS r',
  on: 'r.soldOn',
  people: ['r.profile'],
  detail: 'r.packageName',
  keys: keysOf('r'),
} satisfies Rows;

const PAYMENTS = {
  table: 'payments',
  from: 'payments AS r',
  at: 'r.at',
  amount: 'r.amount',
  people: ['r.profile'],
  detail: `CASE WHEN r.corrects != '' THEN 'correction' WHEN r.amount < 0 THEN 'refund' ELSE r.method END`,
  keys: keysOf('r'),
} satisfies Rows;

const UNPAID = {
  table: 'instalments',
  from: 'instalments AS r CROSS JOIN sales AS sale ON sale.id = r.sale',
  where: 'r.unpaid > 0',
  on: 'r.dueOn',
  amount: 'r.unpaid',
  people: ['r.profile'],
  detail: 'sale.packageName',
  keys: keysOf('sale'),
} satisfies Rows;

const TERM = 'id, profile, packageName, matchmaker, package, source';

/**
 * A renewal moves the end of the term, so a term that lies in the past has not been renewed. A former customer who
 * enquires again is a lead, and keeps the term that ran out.
 */
const TERMS_DECIDED = `
  SELECT ${TERM}, soldOn AS day, 1 AS renewed FROM sales WHERE renewal
  UNION ALL SELECT ${TERM}, termEnd, 0 FROM customers
  WHERE termEnd != '' AND termEnd <= {:today} AND status != 'on hold'
    AND (status NOT IN ('lead', 'lost') OR granted > 0)`;

export const MONEY_ROWS: Record<keyof typeof MONEY_FIGURES, Rows> = {
  sales: { ...SALES, amount: 'r.amount' },
  cash: PAYMENTS,
  refunds: {
    ...PAYMENTS,
    where: `r.amount < 0 AND r.corrects = ''
      AND NOT EXISTS (SELECT 1 FROM payments WHERE corrects = r.id AND corrects != '')`,
    amount: '-r.amount',
    detail: 'r.packageName',
  },
  owed: UNPAID,
  owedOverdue: { ...UNPAID, where: `${UNPAID.where} AND r.dueOn < {:today}` },
  packagesSold: SALES,
  renewals: { ...SALES, where: 'r.renewal' },
  renewalRate: { ...SALES, from: `(${TERMS_DECIDED}) AS r`, on: 'r.day', amount: 'r.renewed' },
};
