import { Checkbox } from 'antd';
import type { Evening } from '@/domain/evenings/evening';
import { EVENING_RULES, eveningProblems } from '@/domain/validation/eveningRules';
import { fieldsOf, type FormDefinition, type FormField } from '@/records/definition';
import { numberField } from '@/records/form/numberField';
import { TextInput } from '@/ui/form/inputs';
import { MomentInput } from '@/ui/form/MomentInput';
import styles from './Evenings.module.css';

const field = fieldsOf<Evening>();

const opposite = (name: 'signUpClosed' | 'ignoresAnswers', label: string): FormField<Evening> =>
  field(
    name,
    label,
    ({ value, onChange }) => (
      <Checkbox className={styles.tick} checked={!value} onChange={({ target }) => onChange(!target.checked)}>
        {label}
      </Checkbox>
    ),
    { bare: true },
  );

export const EVENING_FORM: FormDefinition<Evening> = {
  rules: EVENING_RULES,
  problems: eveningProblems,
  creation: { title: 'Plan an evening' },
  sections: [
    {
      fields: [
        field('name', 'Name', (props) => <TextInput {...props} autoFocus />, {
          wide: true,
          hint: 'Guests see it.',
        }),
        field('startsAt', 'Time', (props) => <MomentInput {...props} />, { bare: true }),
        field('place', 'Place', (props) => <TextInput {...props} />, { wide: true }),
      ],
    },
    {
      title: 'Rounds',
      fields: [
        numberField('roundMinutes', 'A round lasts', 'min'),
        numberField('rounds', 'Rounds', undefined, 'Empty: until all have met'),
        numberField('tables', 'Tables', undefined, 'Empty: enough for all'),
        opposite('ignoresAnswers', 'With too few rounds, seat by the answers so far'),
      ],
    },
    {
      title: 'Places and ages',
      fields: [
        numberField('womenPlaces', 'Places for women', undefined, 'Empty: no limit'),
        numberField('menPlaces', 'Places for men'),
        numberField('minAge', 'Youngest age'),
        numberField('maxAge', 'Oldest age'),
        numberField('nonbinaryPlaces', 'Places for nonbinary people'),
        opposite('signUpClosed', 'The sign-up page is open'),
      ],
    },
  ],
};
