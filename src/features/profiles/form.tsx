import type { ReactNode } from 'react';
import * as v from 'valibot';
import { guessGivenName } from '@/domain/cardName';
import { mergeConsents } from '@/domain/consent';
import { mergeAnswers } from '@/domain/customAnswers';
import {
  CHILDREN,
  GENDERS,
  type Preference,
  type Profile,
  PROFILE_STATUSES,
  SMOKING,
  WANTS_CHILDREN,
} from '@/domain/profile';
import { asksSomething } from '@/domain/suggestions/checks';
import { isCalendarDate, yearOf } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import type { Rule } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { CardAnswers, CustomAnswers } from '@/records/people/CustomAnswers';
import { City, NeverIntroduce, Phone, Word, Words } from '@/records/people/inputs';
import { Lookalikes } from '@/records/people/Lookalikes';
import { PreferenceList, PreferencesInput } from '@/records/people/Preferences';
import { SOUGHT_CHOICES } from '@/records/people/wording';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, ChoicesInput, LongTextInput, NumberInput, TextInput } from '@/ui/form/inputs';
import { LengthInput } from '@/ui/form/LengthInput';
import { ConsentInput } from './Consents';

const field = fieldsOf<Profile>();

const text = (props: ControlProps<string>): ReactNode => <TextInput {...props} />;

// A control is loose about its value until the rules have checked it.
const oneOf =
  <Value extends string>(choices: readonly Value[], required = false) =>
  (props: ControlProps<Value>): ReactNode => (
    <ChoiceInput
      {...props}
      choices={choices}
      required={required}
      onChange={(value) => props.onChange(value as Value)}
    />
  );

const number = (props: ControlProps<number>): ReactNode => (
  <NumberInput {...props} onChange={(value) => props.onChange(value as number)} />
);

const WHO = [
  field('name', 'Name', (props) => <TextInput {...props} autoFocus />),
  field('status', 'Status', oneOf(PROFILE_STATUSES, true)),
  field('email', 'Email', (props) => <TextInput {...props} inputMode="email" />),
  field('phone', 'Phone', (props) => <Phone {...props} />),
  field('gender', 'Gender', oneOf<Profile['gender']>(GENDERS)),
  field('seeking', 'Seeking', (props) => (
    <ChoicesInput
      {...props}
      choices={SOUGHT_CHOICES}
      onChange={(value) => props.onChange(value as Profile['seeking'])}
    />
  )),
  field(
    'birthDate',
    'Birth date',
    (props, form) => (
      <DateInput
        {...props}
        onChange={(birthDate) =>
          form.change({ birthDate, birthYear: isCalendarDate(birthDate) ? yearOf(birthDate) : 0 })
        }
      />
    ),
    { follows: ['birthYear'] },
  ),
  field('birthYear', 'Or the year, roughly', (props, { values }) =>
    number({ ...props, disabled: values.birthDate !== '' }),
  ),
  field('city', 'City', (props, form) => <City {...props} form={form} />, {
    hint: 'Choose from the list if several places have this name',
    follows: ['location'],
  }),
  field('heightCm', 'Height', (props) => (
    <LengthInput {...props} length="heightCm" onChange={(value) => props.onChange(value as number)} />
  )),
];

const LIFE = [
  field('occupation', 'Occupation', text),
  field('education', 'Education', (props) => <Word {...props} field="education" />),
  field('religion', 'Religion', (props) => <Word {...props} field="religion" />),
  field('smoking', 'Smokes', oneOf<Profile['smoking']>(SMOKING)),
  field('children', 'Has children', oneOf<Profile['children']>(CHILDREN)),
  field('wantsChildren', 'Wants children', oneOf<Profile['wantsChildren']>(WANTS_CHILDREN)),
  field('languages', 'Languages', (props) => <Words {...props} field="languages" />, { wide: true }),
  field('interests', 'Interests', (props) => <Words {...props} field="interests" />, { wide: true }),
  field('bio', 'About them', (props) => <LongTextInput {...props} />, { wide: true, hint: 'For staff only' }),
];

const CARD = [
  field(
    'cardName',
    'Shown as',
    (props, { values }) => <TextInput {...props} placeholder={guessGivenName(values.name)} />,
    {
      hint: 'All that other clients see of the name',
    },
  ),
  field('summary', 'Summary', (props) => <LongTextInput {...props} />, {
    wide: true,
    hint: 'Other clients read this word for word',
  }),
  field(
    'cardAnswers',
    'Answers on the card',
    (props, { values }) => <CardAnswers {...props} custom={values.custom} />,
    {
      bare: true,
      merge: (seen, mine, theirs) => mergeAnswers(seen ?? {}, mine ?? {}, theirs ?? {}),
    },
  ),
];

const WISHES = [
  field('preferences', 'Musts and wishes', (props) => <PreferencesInput {...props} />, {
    bare: true,
    show: (preferences) => preferences.length > 0 && <PreferenceList preferences={preferences} />,
  }),
  field(
    'neverIntroduce',
    'Never introduce to',
    (props, { values }) => <NeverIntroduce {...props} self={values.id} />,
    { wide: true },
  ),
];

const AGENCY = [
  field('tags', 'Tags', (props) => <Words {...props} field="tags" />),
  field('ref', 'Reference', text, { hint: 'Their id in another system' }),
  field('custom', 'Custom fields', (props) => <CustomAnswers {...props} />, {
    bare: true,
    merge: mergeAnswers,
  }),
];

const CONSENT = [
  field('consent', 'Consent', (props) => <ConsentInput {...props} />, { bare: true, merge: mergeConsents }),
];

export const PROFILE_FORM: FormDefinition<Profile> = {
  sections: [
    { fields: WHO },
    { title: 'Life', fields: LIFE },
    { title: 'On their card', fields: CARD },
    { title: 'Looking for', fields: WISHES },
    { title: 'For the agency', fields: AGENCY },
    { title: 'Consent', fields: CONSENT },
  ],
  rules: {
    ...PROFILE_RULES,
    preferences: v.pipe(
      PROFILE_RULES.preferences as Rule<Preference[]>,
      v.check((all) => all.every(asksSomething), 'Fill in each must and wish, or remove it.'),
    ),
  },
  problems: profileProblems,
  creation: { title: 'New profile' },
  Remarks: Lookalikes,
};
