import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { ADULT_AGE, ageOf, CHOICE_CRITERIA, GENDERS, type Profile } from '@/domain/profile';
import { criterionWords } from '@/domain/suggestions/wording';
import { yearOf } from '@/domain/time';
import { type PoolCheck as Result, SUGGESTIONS_API } from '@/protocol/suggestions';
import type { FormAccess } from '@/records/definition';
import { City } from '@/records/people/inputs';
import { PreferencesInput } from '@/records/people/Preferences';
import { SOUGHT_CHOICES } from '@/records/people/wording';
import { useReply } from '@/store/endpoints';
import { useToday } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Field, FieldGrid } from '@/ui/form/Field';
import { ChoiceInput, ChoicesInput, NumberInput } from '@/ui/form/inputs';
import { formatCount, formatNumber } from '@/ui/numbers';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Notice } from '@/ui/states/Notice';
import styles from './Suggestions.module.css';

/** What is typed here, over the profile that it started from, if any. */
type Prospect = Partial<Profile> & { age?: number | string };

const ASKED_ABOUT = [
  'gender',
  'seeking',
  'city',
  'location',
  'heightCm',
  'preferences',
  'custom',
  ...CHOICE_CRITERIA,
] as const;

/** A draft stays on the device, so it takes no name and no contact. */
const factsOf = (profile: Profile): Prospect =>
  Object.fromEntries(ASKED_ABOUT.map((field) => [field, profile[field]]));

const HIDING_THE_LIST = { mask: { background: 'var(--canvas)' } };

function Outcome({ pool, fits, costs }: Result): ReactNode {
  return (
    <div className={styles.outcome} role="status">
      <p className={styles.chance}>
        <strong>{formatNumber(fits)}</strong> of {formatCount(pool, 'active person', 'active people')} fit
        both ways
      </p>
      <ol>
        {costs.map(({ criterion, own, people }, index) => (
          <li key={index}>
            {own ? 'Their own must' : 'Other people’s musts'} on {criterionWords(criterion)}{' '}
            {own ? 'costs' : 'cost'} {index === 0 && 'most: '}
            {formatCount(people, 'person', 'people')}
          </li>
        ))}
      </ol>
      <small>An unknown answer counts as a fit.</small>
    </div>
  );
}

/** Tells a prospect how many would suit them. It shows nobody else's name, so the screen can be turned round. */
export function PoolCheck({ onClose }: { onClose: () => void }): ReactNode {
  const today = useToday();
  const [prospect = {}, setProspect] = useDraft<Prospect>('pool check');
  const [asked, setAsked] = useState<Partial<Profile>>();
  const { currentData, isFetching, error } = useReply(SUGGESTIONS_API.poolCheck, asked ?? {}, {
    skip: !asked,
  });
  const restart = (next: Prospect | undefined): void => {
    setProspect(next);
    setAsked(undefined);
  };
  const change = (values: Prospect): void => restart({ ...prospect, ...values });
  const { age = 0, ...profile } = prospect;
  const isAge = age === 0 || (typeof age === 'number' && age >= ADULT_AGE && age <= 120);
  const check = (): void => setAsked({ ...profile, birthYear: age ? yearOf(today) - Number(age) : 0 });
  const footer = (
    <>
      <Button onClick={() => restart(undefined)}>Clear</Button>
      <Button type="primary" disabled={!isAge} loading={isFetching} onClick={check}>
        Check
      </Button>
    </>
  );
  return (
    <Modal
      open
      title="Pool check"
      width={620}
      centered
      styles={HIDING_THE_LIST}
      footer={footer}
      onCancel={onClose}
    >
      <div>
        <FieldGrid>
          <Field label="Start from a profile" hint="Or describe someone new. Nothing is saved." wide>
            {(wiring) => (
              <PersonPicker
                {...wiring}
                value={prospect.id ?? ''}
                onChange={(id) => !id && restart(undefined)}
                onHit={(hit) => restart({ ...factsOf(hit), id: hit.id, age: ageOf(hit, today)?.years })}
              />
            )}
          </Field>
          <Field label="Gender">
            {(wiring) => (
              <ChoiceInput
                {...wiring}
                choices={GENDERS}
                value={prospect.gender ?? ''}
                onChange={(gender) => change({ gender: gender as Profile['gender'] })}
              />
            )}
          </Field>
          <Field label="Seeking">
            {(wiring) => (
              <ChoicesInput
                {...wiring}
                choices={SOUGHT_CHOICES}
                value={prospect.seeking ?? []}
                onChange={(seeking) => change({ seeking: seeking as Profile['seeking'] })}
              />
            )}
          </Field>
          <Field label="Age" problem={isAge ? undefined : 'Must be from 18 to 120.'}>
            {(wiring) => <NumberInput {...wiring} value={age} onChange={(typed) => change({ age: typed })} />}
          </Field>
          <Field label="City">
            {(wiring) => (
              <City
                {...wiring}
                value={prospect.city ?? ''}
                onChange={(city) => change({ city })}
                form={{ values: prospect, change } as FormAccess<Profile>}
              />
            )}
          </Field>
        </FieldGrid>
        <PreferencesInput
          value={prospect.preferences ?? []}
          onChange={(preferences) => change({ preferences })}
        />
        {asked && error && <Notice tone="danger">{error.message}</Notice>}
        {asked && currentData && <Outcome {...currentData} />}
      </div>
    </Modal>
  );
}
