import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import type { Sale } from '@/domain/money/records';
import { priceProblems, TYPED_SALE_RULES } from '@/domain/money/rules';
import { missing } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormButton } from '@/records/form/FormButton';
import { amountField } from '@/records/money/amountField';
import { useToday } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import { TextInput } from '@/ui/form/inputs';

const field = fieldsOf<Sale>();

const PRICE = amountField<Sale>('price', 'Price', { autoFocus: true });
const DISCOUNT = amountField<Sale>('discount', 'Discount');
const SOLD_ON = field('soldOn', 'Sold on', (props) => <DateInput {...props} />);

const SALE: FormDefinition<Sale> = {
  sections: [
    {
      fields: [
        PRICE,
        DISCOUNT,
        amountField('waived', 'Waived', { hint: 'Given up after the sale' }),
        SOLD_ON,
        field('paymentLink', 'Payment link', (props) => <TextInput {...props} placeholder="https://" />, {
          wide: true,
          hint: 'From your payment provider. Reminders carry it.',
        }),
      ],
    },
  ],
  rules: TYPED_SALE_RULES,
  problems: (sale) => ({ ...priceProblems(sale), ...missing(sale, 'soldOn') }),
};

export function EditSaleButton({ sale }: { sale: Sale }): ReactNode {
  return (
    <FormButton title="Edit the sale" type="text" collection="sales" form={SALE} row={sale}>
      Edit
    </FormButton>
  );
}

/** For a contract that was imported, or made before there were prices. It changes neither term nor credits. */
export function EarlierSaleButton({
  customer,
  hasRenewed,
}: {
  customer: Customer;
  hasRenewed: boolean;
}): ReactNode {
  const today = useToday();
  const title = hasRenewed ? 'Record the first contract' : 'Record its price';
  const soldOn = customer.termStart && customer.termStart < today ? customer.termStart : today;
  const form: FormDefinition<Sale> = {
    ...SALE,
    sections: [
      {
        fields: [
          PRICE,
          DISCOUNT,
          { ...SOLD_ON, hint: 'It is owed from then, until you record the payments.', wide: true },
        ],
      },
    ],
    problems: (sale) => ({ ...priceProblems(sale), ...missing(sale, 'price', 'soldOn') }),
    creation: { title, initial: () => ({ customer: customer.id, soldOn }) },
  };
  return <FormButton title={title} type="text" collection="sales" form={form} seed={customer.id} />;
}
