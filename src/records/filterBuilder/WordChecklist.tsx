import { Checkbox, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { FILTER_LIMITS } from '@/domain/filters/criterion';
import { fold } from '@/domain/text';
import { MOST_UNSEARCHED } from './AddFilter';
import styles from './FilterBuilder.module.css';

interface Props {
  options: readonly { value: string; label: string }[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** What is typed only narrows the options, so it never becomes a filter's value. */
export function WordChecklist({ options, chosen, onChange }: Props): ReactNode {
  const [text, setText] = useState('');
  const shown = options.filter(({ label }) => fold(label).includes(fold(text.trim())));
  const toggle = (word: string): void =>
    onChange(chosen.includes(word) ? chosen.filter((other) => other !== word) : [...chosen, word]);
  return (
    <>
      {options.length > MOST_UNSEARCHED && (
        <Input
          aria-label="Find a value"
          placeholder="Find…"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      )}
      <div className={styles.options}>
        {shown.map(({ value, label }) => (
          <Checkbox
            key={value}
            checked={chosen.includes(value)}
            disabled={chosen.length >= FILTER_LIMITS.words && !chosen.includes(value)}
            onChange={() => toggle(value)}
          >
            {label}
          </Checkbox>
        ))}
        {shown.length === 0 && <p>Not among the values on offer.</p>}
      </div>
    </>
  );
}
