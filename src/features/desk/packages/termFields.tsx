// The terms that a package and a contract have in common.
import { CREDIT_RULES } from '@/domain/package';
import type { FormField } from '@/records/definition';
import { numberField } from '@/records/form/numberField';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';

export const rhythmField = <Row extends { rhythmDays: number }>(): FormField<Row> =>
  numberField('rhythmDays', 'One introduction every', 'days', 'Empty for no promise');

export const creditRuleField = <Row extends { creditRule: string }>(): FormField<Row> => ({
  name: 'creditRule',
  label: 'A credit is used at',
  control: (props) => (
    <ChoiceInput {...(props as unknown as ControlProps<string>)} choices={CREDIT_RULES} required />
  ),
});
