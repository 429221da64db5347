import type { ReactNode } from 'react';
import styles from './PlainSelect.module.css';

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** The browser's own select, since antd's would weigh on the cockpit. */
export function PlainSelect<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  return (
    <select
      className={styles.select}
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
