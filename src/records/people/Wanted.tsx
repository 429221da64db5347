// The control for what one preference asks for.
import type { ReactNode } from 'react';
import { numberIn } from '@/domain/customAnswers';
import {
  type BuiltInPreference,
  CHILDREN,
  type OwnPreference,
  SMOKING,
  WANTS_CHILDREN,
} from '@/domain/profile';
import { isCalendarDate } from '@/domain/time';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { asWritten, ChoicesInput, NumberInput, Range, WordsInput } from '@/ui/form/inputs';
import { LengthInput } from '@/ui/form/LengthInput';
import { DecimalInput } from '@/ui/questions/AnswerInput';
import { Words } from './inputs';
import type { Question } from './useVocabulary';
import { criterionLabel } from './wording';

const FIXED_ANSWERS = { smoking: SMOKING, children: CHILDREN, wantsChildren: WANTS_CHILDREN };

type End = 'min' | 'max';

const END_WORDS = { min: 'from', max: 'to' };

function withEnd<Value extends Partial<Record<End, unknown>>>(
  range: Value,
  end: End,
  amount: unknown,
): Value {
  const { [end]: replaced, ...rest } = range;
  return (amount === '' ? rest : { ...rest, [end]: amount }) as Value;
}

export function Wanted({ value, onChange }: ControlProps<BuiltInPreference>): ReactNode {
  const label = criterionLabel(value.criterion);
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
  const { criterion } = value;
  const input = (end: End): ReactNode => {
    const control = {
      'aria-label': `${label} ${END_WORDS[end]}`,
      value: value[end] ?? 0,
      onChange: (typed: number | string) => onChange(withEnd(value, end, typed || '')),
    };
    return criterion === 'age' ? (
      <NumberInput {...control} />
    ) : (
      <LengthInput {...control} length={criterion} />
    );
  };
  return <Range from={criterion !== 'distanceKm' || value.min ? input('min') : 'Up'} to={input('max')} />;
}

/** `question` is undefined once it has been removed and nobody has an answer to it. */
export function OwnWanted({
  value,
  onChange,
  question,
}: ControlProps<OwnPreference> & { question?: Question }): ReactNode {
  const label = criterionLabel(value.criterion);
  const named = { 'aria-label': `${label} wanted` };
  if ('contains' in value)
    return (
      <WordsInput
        {...named}
        placeholder="Mentions any of"
        value={value.contains}
        onChange={(contains) => onChange({ ...value, contains })}
      />
    );
  if ('anyOf' in value) {
    const choices = asWritten(question?.answers ?? []);
    return (
      <ChoicesInput
        {...named}
        required
        choices={choices}
        value={value.anyOf}
        onChange={(anyOf) => onChange({ ...value, anyOf })}
      />
    );
  }
  const isDated = question?.type === 'date' || isCalendarDate(String(value.min ?? value.max));
  const Control = isDated ? DateInput : DecimalInput;
  const input = (end: End): ReactNode => (
    <Control
      aria-label={`${label} ${END_WORDS[end]}`}
      value={String(value[end] ?? '')}
      // Digits that are no date yet must not pass as a number.
      onChange={(typed) =>
        onChange(withEnd(value, end, isDated ? typed.replace(/^[\d.]+$/, '$&?') : (numberIn(typed) ?? typed)))
      }
    />
  );
  return <Range stacked={isDated} from={input('min')} to={input('max')} />;
}
