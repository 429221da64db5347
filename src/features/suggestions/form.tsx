import { takesCandidates } from '@/domain/customer';
import { type Suggestion, SUGGESTION_STATUSES } from '@/domain/suggestion';
import { oneOf } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, TextInput } from '@/ui/form/inputs';
import { PersonPicker } from '@/ui/people/PersonPicker';

const field = fieldsOf<Suggestion>();

const FIELDS = [
  field(
    'customer',
    'Customer',
    (props, { values, change }) => (
      <PersonPicker
        {...props}
        placeholder="Search for a customer"
        value={values.profile}
        accepts={({ customer }) => takesCandidates(customer)}
        onChange={(id) => !id && change({ profile: '', customer: '' })}
        onHit={({ id, customer }) => change({ profile: id, customer: customer?.id ?? '' })}
      />
    ),
    { fixed: true, wide: true },
  ),
  field('candidate', 'Candidate', (props) => <PersonPicker {...props} />, { fixed: true, wide: true }),
  field('status', 'Status', (props) => (
    <ChoiceInput {...(props as ControlProps<string>)} required choices={SUGGESTION_STATUSES} />
  )),
  field('override', 'Reason for overriding a must', (props) => <TextInput {...props} />, {
    wide: true,
    hint: 'Needed only when the two break a must.',
  }),
];

export const SUGGESTION_FORM: FormDefinition<Suggestion> = {
  sections: [{ fields: FIELDS }],
  rules: { status: oneOf(SUGGESTION_STATUSES) },
  problems: ({ customer, profile, candidate }) => ({
    ...(!customer && { customer: 'Choose a customer.' }),
    ...(candidate === profile && { candidate: 'Nobody can be suggested to themself.' }),
    ...(!candidate && { candidate: 'Choose a candidate.' }),
  }),
  creation: {
    title: 'New suggestion',
    initial: () => ({ customer: '', profile: '', candidate: '', status: 'proposed', override: '' }),
  },
};
