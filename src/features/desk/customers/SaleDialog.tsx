import { Checkbox } from 'antd';
import { type ReactNode, useRef } from 'react';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { type TypedAmount, typedAmount } from '@/domain/money/amountRule';
import { PLAN_RULES, priceProblems, SALE_RULES } from '@/domain/money/rules';
import type { Package } from '@/domain/package';
import { contractDate } from '@/domain/validation/deskRules';
import { missing, orUnknown } from '@/domain/validation/rules';
import { DESK_API, type Order } from '@/protocol/desk';
import { actionOf } from '@/protocol/endpoint';
import { fieldsOf, type FormDefinition, type FormField } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { numberField } from '@/records/form/numberField';
import { amountField } from '@/records/money/amountField';
import { contractOf } from '@/records/people/queries';
import { StaffPicker } from '@/records/people/StaffPicker';
import { useRows, useToday } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, TextInput } from '@/ui/form/inputs';
import { AmountInput } from '@/ui/money/AmountInput';
import { useCurrency } from '@/ui/money/currency';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { ON_SALE, SaleOutcome } from './SaleOutcome';

type Typed = Required<Order>;

const field = fieldsOf<Typed>();

const contractFields = (packages: readonly Package[]): FormField<Typed>[] => [
  field('profile', 'Person', (props) => <PersonPicker {...props} />),
  field('package', 'Package', (props) => (
    <ChoiceInput {...props} choices={packages.map(({ id, name }) => ({ value: id, label: name }))} required />
  )),
  field('startsOn', 'Starts', (props) => <DateInput {...props} />, { hint: 'Today, if left empty' }),
  field('matchmaker', 'Matchmaker', (props) => <StaffPicker {...props} placeholder="Unchanged" />),
];

const moneyFields = (priceOf: (order: Typed) => number): FormField<Typed>[] => [
  field(
    'price',
    'Price',
    (props, { values }) => (
      <AmountInput {...(props as ControlProps<TypedAmount>)} otherwise={priceOf(values)} />
    ),
    { hint: 'The package’s, if left empty' },
  ),
  amountField('discount', 'Discount'),
  numberField('instalments', 'Instalments', 'monthly'),
  field('firstDueOn', 'First due', (props) => <DateInput {...props} />, {
    hint: 'At the sale, if left empty',
  }),
  field('paymentLink', 'Payment link', (props) => <TextInput {...props} placeholder="https://" />, {
    wide: true,
  }),
];

const CONSENT = field(
  'consent',
  'Consent',
  ({ id, value, onChange }) => (
    <Checkbox id={id} checked={value} onChange={({ target }) => onChange(target.checked)}>
      They agreed to be matched, and to be shown to candidates
    </Checkbox>
  ),
  { wide: true },
);

const RULES = {
  ...SALE_RULES,
  ...PLAN_RULES,
  startsOn: contractDate,
  price: orUnknown<TypedAmount>(typedAmount, ''),
  discount: typedAmount,
};

/** An imported contract has only the name of its package. */
const currentPackage = (packages: readonly Package[], contract: Customer | undefined): Id =>
  (
    packages.find(({ id }) => id === contract?.package) ??
    packages.find(({ name }) => name === contract?.packageName)
  )?.id ?? '';

interface Props {
  /** Empty to let the user choose. */
  profile: Id;
  /** Gets the buyer once the server has the sale. */
  onDone: (buyer?: Id) => void;
}

export function SaleDialog({ profile, onDone }: Props): ReactNode {
  const buyer = useRef(profile);
  const [today, currency] = [useToday(), useCurrency()];
  const onSale = useRows(ON_SALE);
  const contract = useRows(profile ? contractOf(profile) : null);
  const packages = onSale.rows ?? [];
  const priceOf = (order: Typed): number => packages.find(({ id }) => id === order.package)?.price ?? 0;
  const pricePaid = (order: Typed): number =>
    typeof order.price === 'number' ? order.price : priceOf(order);
  const renewed = currentPackage(packages, contract.rows?.[0]);
  const title = 'Sell a package';
  const form: FormDefinition<Typed> = {
    sections: [{ fields: [...contractFields(packages), ...(currency ? moneyFields(priceOf) : []), CONSENT] }],
    rules: RULES,
    problems: (order) => ({
      ...priceProblems({ price: pricePaid(order), discount: order.discount, waived: 0 }),
      ...missing(order, 'profile', 'package'),
    }),
    creation: {
      title,
      initial: () => ({ profile, package: renewed, matchmaker: '', consent: false }),
      intent(order) {
        buyer.current = order.profile;
        // The price and the day are fixed here, since the sale may wait on this device for days.
        const soldOn = order.startsOn && order.startsOn < today ? order.startsOn : today;
        return actionOf(DESK_API.sell, { ...order, price: pricePaid(order), soldOn });
      },
    },
    Remarks: SaleOutcome,
  };
  return (
    <FormDialog
      isLoading={profile !== '' && [onSale, contract].some(({ rows, failure }) => !rows && !failure)}
      title={title}
      label={title}
      collection="sales"
      part="order"
      form={form}
      seed={profile}
      onDone={(saved) => onDone(saved && buyer.current)}
    />
  );
}
