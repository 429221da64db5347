import type { ReactNode } from 'react';
import { GENDERS, PROFILE_STATUSES } from '@/domain/profile';
import type { ProfileForm } from '@/features/demo/guide/useProfileForm';
import { CITIES, INTERESTS } from '@/features/demo/samples/people';
import { DateInput } from '@/ui/form/DateInput';
import { Field, FieldGrid, type Wiring } from '@/ui/form/Field';
import { ChoiceInput, ChoicesInput, LongTextInput, TextInput, WordInput, WordsInput } from '@/ui/form/inputs';
import { LengthInput } from '@/ui/form/LengthInput';

type Control = (form: ProfileForm, wiring: Wiring) => ReactNode;

export const PROFILE_FIELDS = {
  name: ['Name', (form, wiring) => <TextInput {...wiring} {...form.bind('name')} />],
  email: ['Email', (form, wiring) => <TextInput {...wiring} {...form.bind('email')} inputMode="email" />],
  phone: ['Phone', (form, wiring) => <TextInput {...wiring} {...form.bind('phone')} inputMode="tel" />],
  birthDate: ['Birth date', (form, wiring) => <DateInput {...wiring} {...form.bind('birthDate')} />],
  heightCm: [
    'Height',
    (form, wiring) => <LengthInput {...wiring} {...form.bind('heightCm')} length="heightCm" />,
  ],
  city: ['City', (form, wiring) => <WordInput {...wiring} {...form.bind('city')} known={CITIES} />],
  occupation: ['Occupation', (form, wiring) => <TextInput {...wiring} {...form.bind('occupation')} />],
  gender: [
    'Gender',
    (form, wiring) => <ChoiceInput {...wiring} {...form.bind('gender')} choices={GENDERS} />,
  ],
  seeking: [
    'Seeking',
    (form, wiring) => <ChoicesInput {...wiring} {...form.bind('seeking')} choices={GENDERS} />,
  ],
  interests: [
    'Interests',
    (form, wiring) => <WordsInput {...wiring} {...form.bind('interests')} known={INTERESTS} />,
  ],
  status: [
    'Status',
    (form, wiring) => (
      <ChoiceInput {...wiring} {...form.bind('status')} choices={PROFILE_STATUSES} required />
    ),
  ],
  bio: ['In their own words', (form, wiring) => <LongTextInput {...wiring} {...form.bind('bio')} />],
} satisfies Record<string, [label: string, control: Control]>;

export type FieldName = keyof typeof PROFILE_FIELDS;

interface Props {
  form: ProfileForm;
  names: readonly FieldName[];
  title?: string;
  hint?: (name: FieldName) => ReactNode;
}

export function ProfileFields({ form, names, title, hint }: Props): ReactNode {
  return (
    <FieldGrid title={title}>
      {names.map((name) => {
        const [label, control] = PROFILE_FIELDS[name];
        return (
          <Field
            key={name}
            label={label}
            hint={hint?.(name)}
            problem={form.problems[name]}
            wide={name === 'bio'}
          >
            {(wiring) => control(form, wiring)}
          </Field>
        );
      })}
    </FieldGrid>
  );
}
