// Controls whose value is what a record stores: an empty text, an empty list or 0 for "unknown".
import { AutoComplete, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { capitalise, fold } from '@/domain/text';
import type { ControlProps } from './Field';
import styles from './Form.module.css';
import { useAutoFocus } from './useAutoFocus';

const FULL_WIDTH = { width: '100%', minWidth: 0 };

/** One of our own choices, which is shown with a capital, or a value with its label. */
export type Choice = string | { value: string; label: string };

export const optionOf = (choice: Choice): { value: string; label: string } =>
  typeof choice === 'string' ? { value: choice, label: capitalise(choice) } : choice;

/** For words that users wrote, which are shown as they are. */
export const asWritten = (words: readonly string[]): { value: string; label: string }[] =>
  words.map((word) => ({ value: word, label: word }));

const BY_LABEL = {
  filterOption: (typed: string, option?: { label: string }) =>
    fold(option?.label ?? '').includes(fold(typed)),
};

interface TextProps extends ControlProps<string> {
  placeholder?: string;
  inputMode?: 'email' | 'tel' | 'numeric';
  autoFocus?: boolean;
  onBlur?: () => void;
}

export function TextInput({ onChange, ...input }: TextProps): ReactNode {
  const ref = useAutoFocus(input.autoFocus);
  // The browser would offer the matchmaker's own name and number.
  return <Input {...input} ref={ref} autoComplete="off" onChange={({ target }) => onChange(target.value)} />;
}

export function LongTextInput({ onChange, ...input }: TextProps): ReactNode {
  const autoSize = { minRows: 3, maxRows: 12 };
  return <Input.TextArea {...input} autoSize={autoSize} onChange={({ target }) => onChange(target.value)} />;
}

/** Free text, with the answers that others gave on offer. */
export function WordInput({ known, ...input }: TextProps & { known: readonly string[] }): ReactNode {
  return <AutoComplete {...input} style={FULL_WIDTH} options={asWritten(known)} showSearch={BY_LABEL} />;
}

/** What is not a whole number is passed on as typed, to be refused rather than silently changed. */
export function NumberInput(
  props: ControlProps<number | string> & { unit?: string; placeholder?: string },
): ReactNode {
  const { value, onChange, unit, ...input } = props;
  return (
    <Input
      {...input}
      autoComplete="off"
      inputMode="numeric"
      suffix={unit}
      value={value || ''}
      onChange={({ target }) =>
        onChange(/^\d{0,15}$/.test(target.value) ? Number(target.value) : target.value)
      }
    />
  );
}

interface ChoiceProps<Value> extends ControlProps<Value> {
  choices: readonly Choice[];
  placeholder?: string;
  /** The choice cannot be cleared. */
  required?: boolean;
}

export function ChoiceInput({
  value,
  onChange,
  choices,
  required,
  ...select
}: ChoiceProps<string>): ReactNode {
  return (
    <Select
      placeholder={required ? 'Choose' : 'Unknown'}
      {...select}
      style={FULL_WIDTH}
      allowClear={!required}
      showSearch={choices.length > 8 && BY_LABEL}
      options={choices.map(optionOf)}
      value={value || null}
      onChange={(chosen: string | undefined) => onChange(chosen ?? '')}
    />
  );
}

export function ChoicesInput({ choices, onChange, required, ...select }: ChoiceProps<string[]>): ReactNode {
  return (
    <Select
      placeholder={required ? 'Choose' : 'Unknown'}
      {...select}
      mode="multiple"
      style={FULL_WIDTH}
      showSearch={BY_LABEL}
      options={choices.map(optionOf)}
      onChange={(chosen: string[]) => onChange(chosen)}
    />
  );
}

/** Any number of words, such as tags. Enter or a comma ends one. */
export function WordsInput(
  props: ControlProps<string[]> & { known?: readonly string[]; placeholder?: string },
): ReactNode {
  const { known = [], onChange, ...select } = props;
  return (
    <Select
      {...select}
      mode="tags"
      style={FULL_WIDTH}
      tokenSeparators={[',']}
      showSearch={BY_LABEL}
      options={asWritten(known)}
      notFoundContent="Type one, then Enter"
      onChange={(words: string[]) => onChange(words.map((word) => word.trim()).filter(Boolean))}
    />
  );
}

/** Two controls that are the ends of one range. `stacked` gives each a line. */
export function Range({
  from,
  to,
  stacked,
}: {
  from: ReactNode;
  to: ReactNode;
  stacked?: boolean;
}): ReactNode {
  return (
    <div className={styles.range} data-stacked={stacked || undefined}>
      {from} to {to}
    </div>
  );
}
