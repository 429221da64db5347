import type { ReactNode } from 'react';
import {
  CHILDREN,
  CHOICE_CRITERIA,
  type Preference,
  RANGE_CRITERIA,
  SMOKING,
  WANTS_CHILDREN,
} from '@/domain/profile';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, ChoicesInput, NumberInput, Range } from '@/ui/form/inputs';
import { Tag } from '@/ui/tags/Tag';
import { Words } from './inputs';
import styles from './Profile.module.css';
import { RemoveButton } from './RemoveButton';
import { CRITERIA, preferenceText, WEIGHT_WORDS } from './wording';

const WEIGHTS = ['must', 3, 2, 1] as const;
const WEIGHT_CHOICES = WEIGHTS.map((weight) => ({ value: String(weight), label: WEIGHT_WORDS[weight] }));
const FIXED_ANSWERS = { smoking: SMOKING, children: CHILDREN, wantsChildren: WANTS_CHILDREN };

const BLANKS: readonly Preference[] = [
  ...RANGE_CRITERIA.map((criterion) => ({ criterion, weight: 2 as const })),
  ...CHOICE_CRITERIA.map((criterion) => ({ criterion, weight: 2 as const, anyOf: [] })),
];

function Wanted({ value, onChange }: ControlProps<Preference>): ReactNode {
  const { label, unit } = CRITERIA[value.criterion];
  if ('anyOf' in value) {
    const { criterion } = value;
    const control = {
      'aria-label': `${label} wanted`,
      value: value.anyOf,
      onChange: (anyOf: string[]) => onChange({ ...value, anyOf }),
    };
    return criterion === 'smoking' || criterion === 'children' || criterion === 'wantsChildren' ? (
      <ChoicesInput {...control} choices={FIXED_ANSWERS[criterion]} required />
    ) : (
      <Words {...control} field={criterion} />
    );
  }
  const end = (bound: 'min' | 'max', name: string): ReactNode => (
    <NumberInput
      aria-label={`${label} ${name}`}
      unit={unit}
      value={value[bound] ?? 0}
      onChange={(typed) => {
        const { [bound]: replaced, ...rest } = value;
        onChange(typed ? { ...rest, [bound]: typed } : rest);
      }}
    />
  );
  return (
    <Range
      from={value.criterion !== 'distanceKm' || value.min ? end('min', 'from') : 'Up'}
      to={end('max', 'to')}
    />
  );
}

export function PreferencesInput({ value, onChange }: ControlProps<Preference[]>): ReactNode {
  const unused = BLANKS.filter((blank) => !value.some(({ criterion }) => criterion === blank.criterion));
  return (
    <div className={styles.preferences}>
      {value.map((preference, index) => {
        const { label } = CRITERIA[preference.criterion];
        const replace = (changed: Preference): void => onChange(value.with(index, changed));
        return (
          <div key={`${preference.criterion} ${index}`} role="group" aria-label={`Preference: ${label}`}>
            <span>{label}</span>
            <Wanted value={preference} onChange={replace} />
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
        choices={unused.map(({ criterion }) => ({ value: criterion, label: CRITERIA[criterion].label }))}
        onChange={(chosen) => onChange([...value, ...unused.filter(({ criterion }) => criterion === chosen)])}
      />
    </div>
  );
}

export function PreferenceList({ preferences }: { preferences: readonly Preference[] }): ReactNode {
  return (
    <ul className={styles.lines}>
      {preferences.map((preference, index) => (
        <li key={index}>
          <span>
            {CRITERIA[preference.criterion].label}: {preferenceText(preference) || 'any'}
          </span>
          <Tag tone={preference.weight === 'must' ? 'accent' : 'neutral'}>
            {WEIGHT_WORDS[preference.weight]}
          </Tag>
        </li>
      ))}
    </ul>
  );
}
