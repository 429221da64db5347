// The profile form's controls that need the store.
import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { NOWHERE } from '@/domain/places';
import type { Profile } from '@/domain/profile';
import type { VocabularyField } from '@/domain/vocabulary';
import type { FormAccess } from '@/records/definition';
import { useAppSelector } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { CityInput } from '@/ui/form/CityInput';
import type { ControlProps } from '@/ui/form/Field';
import { WordInput, WordsInput } from '@/ui/form/inputs';
import { PhoneInput } from '@/ui/form/PhoneInput';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonPicker } from '@/ui/people/PersonPicker';
import styles from './Profile.module.css';
import { RemoveButton } from './RemoveButton';
import { useWords } from './useVocabulary';

export const useRegion = (): string => useAppSelector((state) => selectAgency(state)?.phoneRegion ?? '');

export const Phone = (props: ControlProps<string>): ReactNode => (
  <PhoneInput {...props} region={useRegion()} />
);

/** Another city must not keep the old one's location. */
export function City({ form, ...props }: ControlProps<string> & { form: FormAccess<Profile> }): ReactNode {
  return (
    <CityInput
      {...props}
      homeCountry={useRegion()}
      onChange={(city, location = NOWHERE) => form.change({ city, location })}
    />
  );
}

export function Word({ field, ...props }: ControlProps<string> & { field: VocabularyField }): ReactNode {
  return <WordInput {...props} known={useWords(field)} />;
}

export function Words({ field, ...props }: ControlProps<string[]> & { field: VocabularyField }): ReactNode {
  return <WordsInput {...props} known={useWords(field)} />;
}

export function NeverIntroduce({
  value,
  onChange,
  self,
  ...wiring
}: ControlProps<Id[]> & { self: Id }): ReactNode {
  return (
    <>
      <PersonPicker
        {...wiring}
        value=""
        accepts={({ id }) => id !== self && !value.includes(id)}
        onChange={(id) => id && onChange([...value, id])}
      />
      <ul className={styles.lines}>
        {value.map((id) => (
          <li key={id}>
            <PersonChip id={id} />
            <RemoveButton
              label="Take off the list"
              onClick={() => onChange(value.filter((other) => other !== id))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
