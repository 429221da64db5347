import { Checkbox } from 'antd';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { OWNERS } from '@/domain/account';
import { owed } from '@/domain/customer';
import { termAfterSale } from '@/domain/desk/standing';
import type { Id } from '@/domain/ids';
import { is, type Query } from '@/domain/query';
import { isCalendarDate } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { DESK_API, type Order as Sale } from '@/protocol/desk';
import { actionOf } from '@/protocol/endpoint';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { contractOf } from '@/records/people/queries';
import { StaffPicker } from '@/records/people/StaffPicker';
import { useMay, useRows, useToday } from '@/store/hooks';
import { termsInWords } from '@/ui/desk/terms';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Notice } from '@/ui/states/Notice';
import { DateText } from '@/ui/time/Times';

type Order = Required<Sale>;

const ON_SALE: Query<'packages'> = {
  collection: 'packages',
  where: [is('retired', false)],
  sort: ['name'],
  perPage: 200,
};

function PackagePicker(props: ControlProps<Id>): ReactNode {
  const choices = useRows(ON_SALE).rows?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return <ChoiceInput {...props} choices={choices} required />;
}

/** What the sale will do, by the same rule that the server applies. */
function Outcome({ values }: { values: Order }): ReactNode {
  const packages = useRows(ON_SALE).rows;
  const contract = useRows(values.profile ? contractOf(values.profile) : null).rows?.[0];
  const [today, isOwner] = [useToday(), useMay(OWNERS)];
  if (packages?.length === 0)
    return (
      <Notice tone="warning">
        No package is on sale.{' '}
        {isOwner ? <Link href="/packages">Add one.</Link> : 'Ask the owner to add one.'}
      </Notice>
    );
  const sold = packages?.find(({ id }) => id === values.package);
  if (!sold) return null;
  const { termEnd } = termAfterSale(
    contract,
    isCalendarDate(values.startsOn) ? values.startsOn : today,
    sold.termDays,
    today,
  );
  return (
    <Notice tone="info">
      {termsInWords(sold)}. They will be owed {(contract ? owed(contract) : 0) + sold.introductions}, until{' '}
      <DateText date={termEnd} />.
    </Notice>
  );
}

const field = fieldsOf<Order>();

const SALE: FormDefinition<Order> = {
  sections: [
    {
      fields: [
        field('profile', 'Person', (props) => <PersonPicker {...props} />, { wide: true }),
        field('package', 'Package', (props) => <PackagePicker {...props} />, { wide: true }),
        field('startsOn', 'Starts', (props) => <DateInput {...props} />, { hint: 'Today, if left empty' }),
        field('matchmaker', 'Matchmaker', (props) => <StaffPicker {...props} placeholder="As it is" />),
        field(
          'consent',
          'Consent',
          ({ id, value, onChange }) => (
            <Checkbox id={id} checked={value} onChange={({ target }) => onChange(target.checked)}>
              They agreed to be matched, and to be shown to candidates
            </Checkbox>
          ),
          { wide: true },
        ),
      ],
    },
  ],
  rules: { startsOn: contractDate },
  problems: (order) => missing(order, 'profile', 'package'),
  Remarks: Outcome,
};

interface Props {
  /** Empty to let the user choose. */
  profile: Id;
  /** Gets the buyer once the server has the sale. */
  onDone: (buyer?: Id) => void;
}

export function SaleDialog({ profile, onDone }: Props): ReactNode {
  const buyer = useRef(profile);
  const creation: FormDefinition<Order>['creation'] = {
    title: 'Sell a package',
    initial: () => ({ profile, package: '', matchmaker: '', consent: false }),
    intent(order) {
      buyer.current = order.profile;
      return actionOf(DESK_API.sell, order);
    },
  };
  return (
    <FormDialog
      title={creation.title}
      collection="customers"
      form={{ ...SALE, creation }}
      seed={profile}
      onDone={(saved) => onDone(saved && buyer.current)}
    />
  );
}
