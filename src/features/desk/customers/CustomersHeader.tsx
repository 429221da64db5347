import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { type ReactNode, useEffect, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { LEAD_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition, type ViewProps } from '@/records/definition';
import { FormButton } from '@/records/form/FormButton';
import { SOURCE_FIELD } from '@/records/people/lead';
import { contractOf } from '@/records/people/queries';
import { StaffPicker } from '@/records/people/StaffPicker';
import { useMay, useRows } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { navigate } from '@/ui/navigation/navigate';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { MoveCustomers } from './assignment';
import { SaleDialog } from './SaleDialog';

const field = fieldsOf<Customer>();

const LEAD: FormDefinition<Customer> = {
  sections: [
    {
      fields: [
        field('profile', 'Person', (props) => <PersonPicker {...props} />, {
          wide: true,
          hint: 'Someone in the pool who may buy a package.',
        }),
        field('matchmaker', 'Matchmaker', (props) => <StaffPicker {...props} />),
        SOURCE_FIELD,
      ],
    },
  ],
  rules: LEAD_RULES,
  problems: (lead) => missing(lead, 'profile'),
};

export function CustomersHeader({ address, linkWith }: ViewProps<'customers'>): ReactNode {
  // A renewal keeps the customer's id, so the contract to open after a sale is found by its buyer.
  const [buyer, setBuyer] = useState<Id>();
  const contract = useRows(buyer ? contractOf(buyer) : null).rows?.[0];
  useEffect(() => {
    if (!contract) return;
    setBuyer(undefined);
    // `linkWith` may still be that of the address with the sale open.
    navigate(linkWith({ open: contract.id, creating: undefined }), { replace: true });
  }, [contract, linkWith]);
  const closeSale = (sold?: Id): void => {
    navigate(linkWith({ creating: undefined }), { replace: true });
    setBuyer(sold);
  };

  if (!useMay(EDITORS)) return null;
  return (
    <>
      <MoveCustomers />
      <FormButton title="Add a lead" collection="customers" form={LEAD} seed="lead" />
      <LinkButton
        type="primary"
        icon={<PlusOutlined aria-hidden />}
        href={linkWith({ open: undefined, creating: '' })}
      >
        Sell a package
      </LinkButton>
      {address.creating !== undefined && (
        <SaleDialog key={address.creating} profile={address.creating} onDone={closeSale} />
      )}
    </>
  );
}
