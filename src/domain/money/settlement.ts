// Which instalments a customer's payments cover. The server, the screens and `verify` all go by this.
import type { Id } from '@/domain/ids';
import { type Amount, sumOf } from './amount';
import { byDueDate } from './instalments';
import type { Instalment, Payment, Sale } from './records';

/** All the money rows of one customer. */
export interface Books {
  sales: readonly Sale[];
  instalments: readonly Instalment[];
  payments: readonly Payment[];
}

export interface Settlement {
  /** In the order in which they fall due, each with its `unpaid` worked out. */
  instalments: Instalment[];
  /** What was paid beyond all instalments. It counts towards the next sale. */
  credit: Amount;
}

export const paidOf = (payments: readonly Payment[]): Amount => sumOf(payments.map(({ amount }) => amount));

export const bySaleDate = (sales: readonly Sale[]): Sale[] =>
  [...sales].sort((a, b) => (`${a.soldOn}${a.created}${a.id}` < `${b.soldOn}${b.created}${b.id}` ? -1 : 1));

/**
 * Money for a contract whose price is not known is no credit towards a renewal. A line without a sale is a deposit
 * if a first sale follows, and otherwise belongs to a contract from before the sales were recorded.
 */
function countsTowards(sales: readonly Sale[], { sale }: Payment): boolean {
  if (!sale) return sales.some(({ renewal, price }) => !renewal && price > 0);
  return sales.find(({ id }) => id === sale)?.price !== 0;
}

/** A payment covers its own sale's instalments first, and then the others, the earliest first. */
export function settlementOf({ sales, instalments, payments }: Books): Settlement {
  const counted = payments.filter((payment) => countsTowards(sales, payment));
  const paidFor = new Map<Id, Amount>();
  for (const { sale, amount } of counted) paidFor.set(sale, (paidFor.get(sale) ?? 0) + amount);
  let left = Math.max(0, paidOf(counted));
  const cover = (instalment: Instalment, most: Amount): Amount => {
    const covered = Math.max(0, Math.min(instalment.unpaid, most, left));
    instalment.unpaid -= covered;
    left -= covered;
    return covered;
  };

  const byId = [...instalments].sort((a, b) => (a.id < b.id ? -1 : 1));
  const settled = byDueDate(byId).map((instalment) => ({ ...instalment, unpaid: instalment.amount }));
  for (const instalment of settled) {
    const own = paidFor.get(instalment.sale) ?? 0;
    paidFor.set(instalment.sale, own - cover(instalment, own));
  }
  for (const instalment of settled) cover(instalment, left);
  return { instalments: settled, credit: left };
}

/** The sale of a line that names none: a payment goes to the earliest debt, a refund to the last sale that was paid. */
export function saleFor(books: Books, amount: Amount): Sale | undefined {
  const latestFirst = bySaleDate(books.sales).reverse();
  if (amount < 0)
    return latestFirst.find(({ id }) => paidOf(books.payments.filter(({ sale }) => sale === id)) > 0);
  const earliest = settlementOf(books).instalments.find(({ unpaid }) => unpaid > 0);
  return latestFirst.find(({ id }) => id === earliest?.sale) ?? latestFirst[0];
}
