// Which instalments a customer's payments cover. The server, the screens and `verify` all go by this.
import type { Id } from '@/domain/ids';
import { type Amount, sumOf } from './amount';
import { byDueDate, unpaidOf } from './instalments';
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
  /** What was paid for a contract whose price is not recorded. It covers no instalment. */
  unpriced: Amount;
}

export const paidOf = (payments: readonly Payment[]): Amount => sumOf(payments.map(({ amount }) => amount));

const paidFor = (payments: readonly Payment[], sale: Id): Amount =>
  paidOf(payments.filter((payment) => payment.sale === sale));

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
  const leftOfSale = new Map(sales.map(({ id }) => [id, paidFor(counted, id)]));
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
    const own = leftOfSale.get(instalment.sale) ?? 0;
    leftOfSale.set(instalment.sale, own - cover(instalment, own));
  }
  for (const instalment of settled) cover(instalment, left);
  return { instalments: settled, credit: left, unpriced: paidOf(payments) - paidOf(counted) };
}

/** The most that can be refunded of a sale without leaving another sale unpaid. */
export function refundableOf(books: Books, { id, price, amount }: Sale): Amount {
  if (price === 0) return paidFor(books.payments, id);
  const { instalments, credit } = settlementOf(books);
  return credit + amount - unpaidOf(instalments.filter(({ sale }) => sale === id));
}

/** The sale of a payment that names none: the one with the earliest debt, or else the latest. */
export function saleToPay(books: Books): Sale | undefined {
  const earliest = settlementOf(books).instalments.find(({ unpaid }) => unpaid > 0);
  return books.sales.find(({ id }) => id === earliest?.sale) ?? bySaleDate(books.sales).reverse()[0];
}

/** The sale of a refund that names none: the latest for which that much was paid, or else anything. */
export function saleToRefund(books: Books, refund: Amount): Sale | undefined {
  // A refund of a sale without a price would leave the credit as it is.
  const isOfCredit = settlementOf(books).credit >= refund;
  const paid = bySaleDate(books.sales)
    .reverse()
    .filter((sale) => refundableOf(books, sale) > 0 && (sale.price > 0 || !isOfCredit));
  return paid.find((sale) => refundableOf(books, sale) >= refund) ?? paid[0];
}

/** A payment for a sale that was taken back, of which enough is left for this refund. */
export const paymentWithoutSale = ({ sales, payments }: Books, refund: Amount): Payment | undefined =>
  payments.find(
    ({ sale }) => sale && !sales.some(({ id }) => id === sale) && paidFor(payments, sale) >= refund,
  );
