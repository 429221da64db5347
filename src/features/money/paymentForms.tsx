import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import { type Amount, formatAmount } from '@/domain/money/amount';
import { typedAmount } from '@/domain/money/amountRule';
import { unpaidOf } from '@/domain/money/instalments';
import { type Payment, PAYMENT_METHODS, type Sale } from '@/domain/money/records';
import { PAYMENT_RULES, REF_IS_TAKEN } from '@/domain/money/rules';
import {
  type Books,
  bySaleDate,
  paidOf,
  refundableOf,
  saleToRefund,
  settlementOf,
} from '@/domain/money/settlement';
import { type CalendarDate, HOUR_MS, toInstant } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { missing, type Now, type Problems } from '@/domain/validation/rules';
import type { Intent } from '@/domain/write';
import { fromWallClockMs } from '@/domain/zonedTime';
import { fieldsOf, type FormDefinition, type FormField } from '@/records/definition';
import { FormButton } from '@/records/form/FormButton';
import { amountField } from '@/records/money/amountField';
import { useToday } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, TextInput } from '@/ui/form/inputs';
import { AmountText } from '@/ui/money/AmountText';
import { useCurrency } from '@/ui/money/currency';
import { Notice } from '@/ui/states/Notice';
import { type Calendar, useCalendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';

/** A line as it is typed: the amount is never negative, and it has a day in place of a moment. */
type Entry = Pick<Payment, 'id' | 'amount' | 'method' | 'ref' | 'note' | 'sale'> & {
  day: CalendarDate;
  isOwedAgain: boolean;
};

interface Props {
  customer: Customer;
  books: Books;
}

const field = fieldsOf<Entry>();

const FIELDS = [
  amountField<Entry>('amount', 'Amount', { autoFocus: true }),
  field('day', 'Date', (props) => <DateInput {...props} />),
  field('method', 'Method', (props) => (
    <ChoiceInput {...(props as ControlProps<string>)} choices={PAYMENT_METHODS} />
  )),
  field('ref', 'Reference', (props) => <TextInput {...props} />, { hint: 'The bank’s id, if you have it' }),
  field('note', 'Note', (props) => <TextInput {...props} />, { wide: true }),
];

const RULES = { ...PAYMENT_RULES, amount: typedAmount, day: contractDate };

const problemsOf = ({ payments }: Books, entry: Entry, { today }: Now): Problems => ({
  ...(entry.ref &&
    payments.some(({ id, ref }) => ref === entry.ref && id !== entry.id) && { ref: REF_IS_TAKEN }),
  ...(entry.day > today && { day: 'Must not be in the future.' }),
  ...missing(entry, 'amount', 'day'),
});

/** Only worth asking when there is more than one. */
function saleField({ sales }: Books, { dateFormat }: Calendar, placeholder: string): FormField<Entry>[] {
  const choices = bySaleDate(sales).map(({ id, packageName, soldOn }) => ({
    value: id,
    label: `${packageName || 'Contract'}, ${formatDate(soldOn, dateFormat)}`,
  }));
  const picker = (props: ControlProps<string>): ReactNode => (
    <ChoiceInput {...props} choices={choices} placeholder={placeholder} />
  );
  return choices.length > 1 ? [field('sale', 'For', picker, { wide: true })] : [];
}

/** The moment is fixed here, since the line may wait on this device for days. */
function useLine({ id: customer }: Customer): (entry: Entry, values: Partial<Payment>) => Intent {
  const [today, { timeZone, clockOffsetMs }] = [useToday(), useCalendar()];
  return ({ id, amount, day, method, ref, note, sale }, values) => {
    const epochMs =
      day === today ? Date.now() + clockOffsetMs : fromWallClockMs(Date.parse(day) + 12 * HOUR_MS, timeZone);
    const line = { customer, amount, at: toInstant(epochMs), method, ref, note, sale, ...values };
    return { kind: 'create', collection: 'payments', record: id, values: line };
  };
}

export function PaymentButton({ customer, books }: Props): ReactNode {
  const [day, calendar, lineOf] = [useToday(), useCalendar(), useLine(customer)];
  const { instalments } = settlementOf(books);
  const title = 'Record a payment';
  const form: FormDefinition<Entry> = {
    sections: [{ fields: [...FIELDS, ...saleField(books, calendar, 'Whatever is due first')] }],
    rules: RULES,
    problems: (entry, now) => problemsOf(books, entry, now),
    creation: {
      title,
      initial: () => ({ day, amount: instalments.find(({ unpaid }) => unpaid > 0)?.unpaid ?? 0 }),
      intent: (entry) => lineOf(entry, {}),
    },
    Remarks({ values: { amount } }) {
      const excess = typeof amount === 'number' ? amount - unpaidOf(instalments) : 0;
      return (
        instalments.length > 0 &&
        excess > 0 && (
          <Notice tone="warning">
            That is <AmountText amount={excess} /> more than they owe. It will be kept as credit.
          </Notice>
        )
      );
    },
  };
  return <FormButton title={title} label={title} collection="payments" form={form} seed={customer.id} />;
}

export function RefundButton({ customer, books }: Props): ReactNode {
  const [day, calendar, currency, lineOf] = [useToday(), useCalendar(), useCurrency(), useLine(customer)];
  const [paid, { credit }] = [paidOf(books.payments), settlementOf(books)];
  const title = 'Record a refund';
  const saleOf = ({ amount, sale }: Entry): Sale | undefined =>
    sale ? books.sales.find(({ id }) => id === sale) : saleToRefund(books, amount);
  /** Giving back an overpayment leaves nothing to waive. */
  const waivable = (entry: Entry): Amount =>
    Math.max(0, Math.min(entry.amount - credit, saleOf(entry)?.amount ?? 0));
  function excessProblem(entry: Entry): Problems {
    if (entry.amount > paid) return { amount: `Must not exceed the ${formatAmount(paid, currency)} paid.` };
    // A line comes off one sale, so they would owe the rest again.
    const sale = saleOf(entry);
    const most = sale && !entry.isOwedAgain ? refundableOf(books, sale) : paid;
    return entry.amount > most
      ? { amount: `Only ${formatAmount(most, currency)} was paid for this sale. Refund each sale by itself.` }
      : {};
  }
  const owedAgain = field(
    'isOwedAgain',
    'Afterwards',
    ({ id, value, onChange }) => (
      <Checkbox id={id} checked={value} onChange={({ target }) => onChange(target.checked)}>
        They still owe it, as after a chargeback
      </Checkbox>
    ),
    { wide: true, hint: 'Otherwise the refund comes off the sale.' },
  );
  const form: FormDefinition<Entry> = {
    sections: [
      { fields: [...FIELDS, ...saleField(books, calendar, 'The last sale with that much paid'), owedAgain] },
    ],
    rules: RULES,
    problems: (entry, now) => ({ ...excessProblem(entry), ...problemsOf(books, entry, now) }),
    creation: {
      title,
      initial: () => ({ day, amount: credit, isOwedAgain: false }),
      intent: (entry) =>
        lineOf(entry, {
          amount: -entry.amount,
          sale: saleOf(entry)?.id ?? '',
          waived: entry.isOwedAgain ? 0 : waivable(entry),
        }),
    },
  };
  return (
    <FormButton
      title={title}
      label={title}
      type="text"
      collection="payments"
      form={form}
      seed={customer.id}
      part="refund"
    >
      Refund
    </FormButton>
  );
}
