// The terms that a package and a contract have in common.
import { CREDIT_RULES } from '@/domain/package';
import type { FormField } from '@/records/definition';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, NumberInput } from '@/ui/form/inputs';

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

export const rhythmField = <Row extends { rhythmDays: number }>(): FormField<Row> =>
  numberField('rhythmDays', 'One introduction every', 'days', 'Empty for no promise');

export const creditRuleField = <Row extends { creditRule: string }>(): FormField<Row> => ({
  name: 'creditRule',
  label: 'A credit is used at',
  control: (props) => (
    <ChoiceInput {...(props as unknown as ControlProps<string>)} choices={CREDIT_RULES} required />
  ),
});
