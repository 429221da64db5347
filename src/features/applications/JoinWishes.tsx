import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { BuiltInPreference, Preference } from '@/domain/profile';
import { asksSomething } from '@/domain/suggestions/checks';
import { Wanted } from '@/records/people/Wanted';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput } from '@/ui/form/inputs';
import styles from './Join.module.css';

const WISH = 2;

/** With `choices`, each is the wording and the answers that fit it. */
const WISHES: {
  criterion: BuiltInPreference['criterion'];
  label: string;
  choices?: Record<string, string[]>;
}[] = [
  { criterion: 'age', label: 'Their age' },
  { criterion: 'heightCm', label: 'Their height' },
  { criterion: 'distanceKm', label: 'How far away they live' },
  {
    criterion: 'smoking',
    label: 'Smoking',
    choices: { 'A non-smoker': ['no'], 'Now and then is fine': ['no', 'sometimes'] },
  },
  {
    criterion: 'wantsChildren',
    label: 'A family',
    choices: {
      'Wants children': ['yes'],
      'Is open to children': ['maybe', 'yes'],
      'Does not want children': ['no'],
    },
  },
];

/** What an applicant hopes for. Each is a wish, unless they call it essential. */
export function JoinWishes({ value, onChange }: ControlProps<Preference[]>): ReactNode {
  return WISHES.map(({ criterion, label, choices }) => {
    const held = value.find((one) => one.criterion === criterion);
    const wish = (held ?? { criterion, weight: WISH }) as BuiltInPreference;
    const set = (changes: object): void =>
      onChange([...value.filter((one) => one !== held), changes as Preference]);
    const chosen = Object.keys(choices ?? {}).find(
      (words) => 'anyOf' in wish && String(choices?.[words]) === String(wish.anyOf),
    );
    return (
      <fieldset key={criterion} className={styles.group}>
        <legend>{label}</legend>
        {choices ? (
          <ChoiceInput
            aria-label={label}
            placeholder="No preference"
            choices={Object.keys(choices)}
            value={chosen ?? ''}
            onChange={(words) => set({ ...wish, anyOf: choices[words] ?? [] })}
          />
        ) : (
          <Wanted value={wish} onChange={set} />
        )}
        {asksSomething(wish) && (
          <Checkbox
            checked={wish.weight === 'must'}
            onChange={({ target }) => set({ ...wish, weight: target.checked ? 'must' : WISH })}
          >
            This is essential to me
          </Checkbox>
        )}
      </fieldset>
    );
  });
}
