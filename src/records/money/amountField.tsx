import type { TypedAmount } from '@/domain/money/amountRule';
import type { FormField } from '@/records/definition';
import type { ControlProps } from '@/ui/form/Field';
import { AmountInput } from '@/ui/money/AmountInput';

export const amountField = <Row,>(
  name: keyof Row & string,
  label: string,
  { hint, autoFocus }: { hint?: string; autoFocus?: boolean } = {},
): FormField<Row> => ({
  name,
  label,
  hint,
  control: (props) => (
    <AmountInput {...(props as unknown as ControlProps<TypedAmount>)} autoFocus={autoFocus} />
  ),
});
