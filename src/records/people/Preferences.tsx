import type { ReactNode } from 'react';
import { CHOICE_CRITERIA, type Preference, RANGE_CRITERIA } from '@/domain/profile';
import { blankPreference, isOwn } from '@/domain/suggestions/ownChecks';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';
import { Tag } from '@/ui/tags/Tag';
import { useUnits } from '@/ui/units';
import styles from './Profile.module.css';
import { RemoveButton } from './RemoveButton';
import { useQuestions } from './useVocabulary';
import { OwnWanted, Wanted } from './Wanted';
import { criterionLabel, preferenceText, WEIGHT_WORDS } from './wording';

const WEIGHTS = ['must', 3, 2, 1] as const;
const WEIGHT_CHOICES = WEIGHTS.map((weight) => ({ value: String(weight), label: WEIGHT_WORDS[weight] }));

const BLANKS: readonly Preference[] = [
  ...RANGE_CRITERIA.map((criterion) => ({ criterion, weight: 2 as const })),
  ...CHOICE_CRITERIA.map((criterion) => ({ criterion, weight: 2 as const, anyOf: [] })),
];

export function PreferencesInput({ value, onChange }: ControlProps<Preference[]>): ReactNode {
  const questions = useQuestions();
  const unused = [...BLANKS, ...questions.map(blankPreference)].filter(
    (blank) => !value.some(({ criterion }) => criterion === blank.criterion),
  );
  return (
    <div className={styles.preferences}>
      {value.map((preference, index) => {
        const label = criterionLabel(preference.criterion);
        const replace = (changed: Preference): void => onChange(value.with(index, changed));
        return (
          <div key={`${preference.criterion} ${index}`} role="group" aria-label={`Preference: ${label}`}>
            <span>{label}</span>
            {isOwn(preference) ? (
              <OwnWanted
                value={preference}
                question={questions.find(({ name }) => name === label)}
                onChange={replace}
              />
            ) : (
              <Wanted value={preference} onChange={replace} />
            )}
            <ChoiceInput
              aria-label={`Weight of ${label}`}
              required
              choices={WEIGHT_CHOICES}
              value={String(preference.weight)}
              onChange={(chosen) =>
                replace({ ...preference, weight: WEIGHTS.find((weight) => String(weight) === chosen) ?? 2 })
              }
            />
            <RemoveButton label={`Remove ${label}`} onClick={() => onChange(value.toSpliced(index, 1))} />
          </div>
        );
      })}
      <ChoiceInput
        aria-label="Add a must or a wish"
        placeholder="Add a must or a wish"
        value=""
        choices={unused.map(({ criterion }) => ({ value: criterion, label: criterionLabel(criterion) }))}
        onChange={(chosen) => onChange([...value, ...unused.filter(({ criterion }) => criterion === chosen)])}
      />
    </div>
  );
}

export function PreferenceList({ preferences }: { preferences: readonly Preference[] }): ReactNode {
  const units = useUnits();
  return (
    <ul className={styles.lines}>
      {preferences.map((preference, index) => (
        <li key={index}>
          <span>
            {criterionLabel(preference.criterion)}: {preferenceText(preference, units) || 'any'}
          </span>
          <Tag tone={preference.weight === 'must' ? 'accent' : 'neutral'}>
            {WEIGHT_WORDS[preference.weight]}
          </Tag>
        </li>
      ))}
    </ul>
  );
}
