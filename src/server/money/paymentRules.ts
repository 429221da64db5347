import { MONEY_READERS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { formatAmount } from '@/domain/money/amount';
import type { Payment, Sale } from '@/domain/money/records';
import { PAYMENT_RULES } from '@/domain/money/rules';
import { type Books, paidOf, paymentWithoutSale, saleToPay, saleToRefund } from '@/domain/money/settlement';
import { DAY_MS, type Instant, isCalendarDate, toInstant } from '@/domain/time';
import { hasRole } from '@/server/caller';
import { agencyTimeZone, fromWallClock } from '@/server/clock';
import { customerWithProfile, requireCustomer } from '@/server/desk/contracts';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { abortWith } from '@/server/sql';
import type { WriteContext, Writer, WriteRules } from '@/server/writes/writeRules';
import { agencyCurrency, attributionOf, booksOf, correctionOf, settle } from './books';
import { waiveRefund } from './instalments';
import { repeatOf } from './repeatedPayments';

const APPEND_ONLY = 'Payments are append-only. Correct a line by adding another.';

const changed = (...fields: string[]): string =>
  fields.map((field) => `NEW.${field} IS NOT OLD.${field}`).join(' OR ');

/** A merge moves a line to another customer, and an erasure or a deletion takes the person out of it. */
export const PAYMENT_TRIGGERS = {
  payments_never_deleted: `BEFORE DELETE ON payments ${abortWith(APPEND_ONLY)}`,
  payments_never_altered: `BEFORE UPDATE ON payments
    WHEN ${changed('id', 'created', 'amount', 'waived', 'at', 'sale', 'package', 'matchmaker', 'method', 'corrects', 'enteredBy')}
      OR (${changed('ref', 'note', 'packageName', 'source')}) AND NOT (SELECT erasing FROM _log_context)
        AND (NEW.customer != '' OR NEW.ref || NEW.note != '' OR ${changed('packageName', 'source')})
    ${abortWith(APPEND_ONLY)}`,
};

/** An integration knows the profiles that it sent, and can read no customers. */
function payer(app: App, { customer, profile }: Payment): Customer {
  if (customer || !profile) return requireCustomer(app, customer);
  return customerWithProfile(app, profile) ?? refuseFields({ profile: 'This person is not a customer.' });
}

function momentOf({ app, now }: Writer, sent: string): Instant {
  if (!sent || sent === now.today) return toInstant(now.epochMs);
  const at = isCalendarDate(sent) ? fromWallClock(`${sent} 12:00:00`, agencyTimeZone(app)) : sent;
  // A day's grace, for a sender whose clock or time zone is off.
  if (at > toInstant(now.epochMs + DAY_MS)) refuseFields({ at: 'Must not be in the future.' });
  return at < '1970' ? refuseFields({ at: 'Must not be before 1970.' }) : at;
}

/** It takes the date of the mistake, so that the cash of that day comes right. */
function correction({ app, caller, row }: WriteContext<Payment>): Partial<Payment> {
  const wrong = findRow(app, 'payments', row.corrects);
  if (!wrong || (!hasRole(caller, MONEY_READERS) && wrong.enteredBy !== caller.id))
    refuseFields({ corrects: 'There is no such payment.' });
  if (wrong.corrects) refuseFields({ corrects: 'This is a correction. Record the payment again instead.' });
  if (correctionOf(app, wrong.id)) refuseFields({ corrects: 'This line has already been corrected.' });
  if (row.customer && row.customer !== wrong.customer)
    refuseFields({ customer: 'Must be the customer of the line that is corrected.' });
  if (row.amount && row.amount !== -wrong.amount)
    refuseFields({ amount: 'A correction cancels the whole line. Then record the right amount.' });
  const { customer, profile, sale, at, method, amount, waived } = wrong;
  if (customer && paidOf(booksOf(app, customer).payments) < amount)
    refuseFields({ corrects: 'Some of this payment was refunded. Correct the refund first.' });
  return {
    ...attributionOf(wrong),
    customer,
    profile,
    sale,
    at,
    method,
    amount: -amount,
    waived: 0 - waived,
  };
}

function refuseExcess({ app, caller, row }: WriteContext<Payment>, books: Books): void {
  const paid = paidOf(books.payments);
  if (paid + row.amount >= 0) return;
  const limit = hasRole(caller, MONEY_READERS)
    ? `the ${formatAmount(paid, agencyCurrency(app))}`
    : 'what was';
  refuseFields({ amount: `A refund must not exceed ${limit} paid.` });
}

function saleOf(books: Books, { sale, amount }: Payment): Sale | undefined {
  if (!sale) return amount < 0 ? saleToRefund(books, -amount) : saleToPay(books);
  return (
    books.sales.find(({ id }) => id === sale) ?? refuseFields({ sale: 'Is not a sale to this customer.' })
  );
}

function newLine(context: WriteContext<Payment>): Partial<Payment> {
  const { app, caller, row } = context;
  const customer = payer(app, row);
  if (row.profile && row.profile !== customer.profile) refuseFields({ profile: 'Is not this customer’s.' });
  if (row.amount === 0) refuseFields({ amount: 'Must be given, and not be 0.' });
  const books = booksOf(app, customer.id);
  refuseExcess(context, books);
  const sale = saleOf(books, row);
  if (row.waived > 0 && !hasRole(caller, MONEY_READERS))
    refuseFields({ waived: 'Only staff can waive an amount.' });
  if (row.waived > Math.max(0, Math.min(-row.amount, sale?.amount ?? 0)))
    refuseFields({ waived: 'Must not be more than the refund, nor than the amount of its sale.' });
  const refunded = !sale && row.amount < 0 ? paymentWithoutSale(books, -row.amount) : undefined;
  return {
    ...attributionOf(sale ?? refunded ?? customer),
    customer: customer.id,
    profile: customer.profile,
    sale: sale?.id ?? refunded?.sale ?? '',
    at: momentOf(context, row.at),
  };
}

export const paymentRules: WriteRules<'payments'> = {
  collection: 'payments',
  fields: PAYMENT_RULES,
  asSent: ['amount', 'waived', 'at'],
  repeatOf,
  review(context) {
    if (context.stored) refuse(403, APPEND_ONLY);
    return {
      ...(context.row.corrects ? correction(context) : newLine(context)),
      enteredBy: context.caller.id,
    };
  },
  afterSave(context) {
    const { app, row } = context;
    const sale = row.waived !== 0 && findRow(app, 'sales', row.sale);
    if (sale) waiveRefund(context, sale, Math.max(row.waived, -sale.waived));
    if (row.customer) settle(app, row.customer);
  },
  beforeDelete: () => refuse(403, APPEND_ONLY),
};
