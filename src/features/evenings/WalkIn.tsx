import { Button, Checkbox } from 'antd';
import { createContext, type ReactNode, use, useState } from 'react';
import { AT_THE_DOOR } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { type Consent, GENDERS, type Profile } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { missing } from '@/domain/validation/rules';
import { editOf } from '@/domain/write';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { recordDraftKey } from '@/records/form/useRecordForm';
import { Lookalikes } from '@/records/people/Lookalikes';
import { SOUGHT_CHOICES } from '@/records/people/wording';
import { useWrite } from '@/records/useWrite';
import { useDraft } from '@/store/useDraft';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, ChoicesInput, TextInput } from '@/ui/form/inputs';
import styles from './Evenings.module.css';
import type { Night } from './useNight';

const field = fieldsOf<Profile>();

const agreed = (): Consent[] => [
  { purpose: 'matchmaking', given: true, at: toInstant(Date.now()), source: AT_THE_DOOR },
];

const Recognise = createContext<(known: Profile, typed: Profile) => void>(() => undefined);

function Known({ values }: { values: Profile }): ReactNode {
  const recognise = use(Recognise);
  const offer = (known: Profile): ReactNode => (
    <Button className={styles.recognise} onClick={() => recognise(known, values)}>
      Same person: check in
    </Button>
  );
  return <Lookalikes values={values} offer={offer} />;
}

const WALK_IN: FormDefinition<Profile> = {
  rules: PROFILE_RULES,
  creation: { title: 'Check in' },
  problems: (person, now) => ({
    ...profileProblems(person, now),
    ...missing(person, 'name', 'gender'),
    ...(person.seeking.length === 0 && { seeking: 'They are seated by this.' }),
    ...(person.consent.length === 0 && { consent: 'They have to agree before they can take part.' }),
  }),
  Remarks: Known,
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

/** A new profile and its check-in are two plain writes, so that the guest is on the list at once, offline too. */
export function WalkIn({ night }: { night: Night }): ReactNode {
  const { id: evening } = night.evening;
  const [isOpen, setOpen] = useState(false);
  const [, setDraft] = useDraft(recordDraftKey('profiles', undefined, evening));
  const [write] = useWrite();
  const checkIn = (profile: Id): Promise<boolean> =>
    write(night.checkIn(profile), { label: 'Check in a walk-in', done: 'Checked in' });

  function close(created?: Id): void {
    setOpen(false);
    if (created) void checkIn(created);
  }
  async function recognise(known: Profile, { gender, seeking }: Profile): Promise<void> {
    if (!(await checkIn(known.id))) return;
    setDraft(undefined);
    close();
    // Nobody can be seated without these two.
    const gaps = {
      ...(!known.gender && gender && { gender }),
      ...(known.seeking.length === 0 && seeking.length > 0 && { seeking }),
    };
    if (Object.keys(gaps).length > 0)
      await write(editOf('profiles', known, gaps), 'Complete a walk-in’s profile');
  }
  return (
    <Recognise value={(known, typed) => void recognise(known, typed)}>
      <Button onClick={() => setOpen(true)}>Walk-in</Button>
      {isOpen && (
        <FormDialog title="A walk-in" collection="profiles" form={WALK_IN} seed={evening} onDone={close} />
      )}
    </Recognise>
  );
}
