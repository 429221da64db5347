import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Id, newId } from '@/domain/ids';
import { type Consent, GENDERS, type Profile } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { missing } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { Lookalikes } from '@/records/people/Lookalikes';
import { SOUGHT_CHOICES } from '@/records/people/wording';
import { useWrite } from '@/records/useWrite';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, ChoicesInput, TextInput } from '@/ui/form/inputs';
import styles from './Evenings.module.css';

const field = fieldsOf<Profile>();

const agreed = (): Consent[] => [
  { purpose: 'matchmaking', given: true, at: toInstant(Date.now()), source: 'At the door' },
];

const WALK_IN: FormDefinition<Profile> = {
  rules: PROFILE_RULES,
  creation: { title: 'Check in' },
  problems: (person, now) => ({
    ...profileProblems(person, now),
    ...missing(person, 'name', 'gender'),
    ...(person.seeking.length === 0 && { seeking: 'They are seated by this.' }),
    ...(person.consent.length === 0 && { consent: 'They have to agree before they can take part.' }),
  }),
  Remarks: Lookalikes,
  sections: [
    {
      fields: [
        field('name', 'Full name', (props) => <TextInput {...props} autoFocus />),
        field('cardName', 'First name', (props) => <TextInput {...props} />, {
          hint: 'Other guests see this.',
        }),
        field('gender', 'Gender', (props) => (
          <ChoiceInput {...(props as ControlProps<string>)} choices={GENDERS} required />
        )),
        field('seeking', 'Would like to meet', (props) => (
          <ChoicesInput {...(props as ControlProps<string[]>)} choices={SOUGHT_CHOICES} required />
        )),
        field('email', 'Email', (props) => <TextInput {...props} inputMode="email" />, {
          hint: 'For their matches.',
        }),
        field('birthDate', 'Birth date', (props) => <DateInput {...props} />),
        field(
          'consent',
          'Consent',
          ({ value, onChange, status, ...wiring }) => (
            <Checkbox
              {...wiring}
              className={styles.tick}
              checked={value.length > 0}
              onChange={({ target }) => onChange(target.checked ? agreed() : [])}
            >
              They are 18 or older, and agree that we keep these details to find matches for them.
            </Checkbox>
          ),
          { wide: true },
        ),
      ],
    },
  ],
};

/** Two plain writes, so that the guest is on the list at once, offline too. */
export function WalkIn({ evening }: { evening: Id }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [write] = useWrite();
  function checkIn(profile?: Id): void {
    setOpen(false);
    if (!profile) return;
    const values = { evening, profile, status: 'arrived' };
    void write(
      { kind: 'create', collection: 'attendees', record: newId(), values },
      { label: 'Check in a walk-in', done: 'Checked in' },
    );
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>Walk-in</Button>
      {isOpen && (
        <FormDialog title="A walk-in" collection="profiles" form={WALK_IN} seed={evening} onDone={checkIn} />
      )}
    </>
  );
}
