import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { chosenIn, joinChoices } from '@/domain/customAnswers';
import { type TypedQuestion, typeOf } from '@/domain/customField';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { asWritten, ChoiceInput, ChoicesInput, LongTextInput, TextInput } from '@/ui/form/inputs';

/** Many keypads have only a comma. One before three digits may mark thousands, so it is left to be refused. */
export function DecimalInput({ value, onChange, ...wiring }: ControlProps<string>): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      {...wiring}
      autoComplete="off"
      inputMode="decimal"
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.trim().replace(/^(-?\d+),(\d\d?)$/, '$1.$2'));
      }}
    />
  );
}

interface Props extends ControlProps<string> {
  question: TypedQuestion;
  /** For a choice that has not been made. */
  placeholder?: string;
}

/** The control for one of the agency's own questions. Its value is the answer as it is stored. */
export function AnswerInput({ question, placeholder = 'Unknown', ...control }: Props): ReactNode {
  const select = { ...control, placeholder, choices: asWritten(question.options ?? []) };
  switch (typeOf(question)) {
    case 'text':
      return <TextInput {...control} />;
    case 'longText':
      return <LongTextInput {...control} />;
    case 'number':
      return <DecimalInput {...control} />;
    case 'date':
      return <DateInput {...control} />;
    case 'choice':
      return <ChoiceInput {...select} />;
    case 'choices':
      return (
        <ChoicesInput
          {...select}
          value={chosenIn(question, control.value)}
          onChange={(chosen) => control.onChange(joinChoices(chosen))}
        />
      );
  }
}
