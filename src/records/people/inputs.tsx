// The profile form's controls that need the store.
import type { ReactNode } from 'react';
import { answerTo } from '@/domain/customAnswers';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { VocabularyField } from '@/domain/vocabulary';
import type { FormAccess } from '@/records/definition';
import { useAppSelector } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { CityInput } from '@/ui/form/CityInput';
import { type ControlProps, Field } from '@/ui/form/Field';
import { asWritten, ChoiceInput, TextInput, WordInput, WordsInput } from '@/ui/form/inputs';
import { PhoneInput } from '@/ui/form/PhoneInput';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonPicker } from '@/ui/people/PersonPicker';
import styles from './Profile.module.css';
import { RemoveButton } from './RemoveButton';
import { useQuestions, useWords } from './useVocabulary';

const useRegion = (): string => useAppSelector((state) => selectAgency(state)?.phoneRegion ?? '');

export const Phone = (props: ControlProps<string>): ReactNode => (
  <PhoneInput {...props} region={useRegion()} />
);

const NOWHERE = { lat: 0, lon: 0 };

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

/** A field for each of the agency's own questions, and for any other key that this profile has. */
export function CustomAnswers({ value, onChange }: ControlProps<Profile['custom']>): ReactNode {
  const options = new Map(useQuestions().map((question) => [question.name, question.options]));
  function answer(name: string, text: string): void {
    const { [name]: replaced, ...others } = value;
    onChange(text ? { ...value, [name]: text } : others);
  }
  return [...new Set([...options.keys(), ...Object.keys(value)])].map((name) => {
    const choices = asWritten(options.get(name) ?? []);
    const control = { value: answerTo(value, name), onChange: (text: string) => answer(name, text) };
    return (
      <Field key={name} label={name}>
        {(wiring) =>
          choices.length > 0 ? (
            <ChoiceInput {...wiring} {...control} choices={choices} />
          ) : (
            <TextInput {...wiring} {...control} />
          )
        }
      </Field>
    );
  });
}
