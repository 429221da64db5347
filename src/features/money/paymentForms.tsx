import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import { type Amount, formatAmount } from '@/domain/money/amount';
import { typedAmount } from '@/domain/money/amountRule';
import { unpaidOf } from '@/domain/money/instalments';
import { type Payment, PAYMENT_METHODS } from '@/domain/money/records';
import { PAYMENT_RULES } from '@/domain/money/rules';
import { type Books, bySaleDate, paidOf, saleFor, settlementOf } from '@/domain/money/settlement';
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

const problemsOf = (entry: Entry, { today }: Now): Problems => ({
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
    problems: problemsOf,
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
  /** Giving back an overpayment leaves nothing to waive. */
  const waivable = ({ amount, sale }: Entry): Amount => {
    const refunded = sale ? books.sales.find(({ id }) => id === sale) : saleFor(books, -amount);
    return Math.max(0, Math.min(amount - credit, refunded?.amount ?? 0));
  };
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
      { fields: [...FIELDS, ...saleField(books, calendar, 'The last sale that was paid'), owedAgain] },
    ],
    rules: RULES,
    problems: (entry, now) => ({
      ...(entry.amount > paid && { amount: `Must not exceed the ${formatAmount(paid, currency)} paid.` }),
      ...problemsOf(entry, now),
    }),
    creation: {
      title,
      initial: () => ({ day, amount: credit, isOwedAgain: false }),
      intent: (entry) =>
        lineOf(entry, { amount: -entry.amount, waived: entry.isOwedAgain ? 0 : waivable(entry) }),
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
