import type { FormField } from '@/records/definition';
import type { ControlProps } from '@/ui/form/Field';
import { NumberInput } from '@/ui/form/inputs';

export const numberField = <Row,>(
  name: keyof Row & string,
  label: string,
  unit?: string,
  hint?: string,
): FormField<Row> => ({
  name,
  label,
  hint,
  control: (props) => <NumberInput {...(props as unknown as ControlProps<number | string>)} unit={unit} />,
});
