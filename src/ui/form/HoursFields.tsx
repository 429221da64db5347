import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import { type OpeningHours, WEEKDAYS } from '@/domain/openingHours';
import { Field } from './Field';
import styles from './HoursFields.module.css';

interface Props {
  value: OpeningHours;
  onChange: (hours: OpeningHours) => void;
  labels: Record<'from' | 'to', string>;
}

/** Days of the week, and the hours on each of them. */
export function HoursFields({ value, onChange, labels }: Props): ReactNode {
  return (
    <div className={styles.hours}>
      <Checkbox.Group
        options={[...WEEKDAYS]}
        value={value.days}
        onChange={(days) => onChange({ ...value, days })}
      />
      {(['from', 'to'] as const).map((end) => (
        <Field key={end} label={labels[end]}>
          {(wiring) => (
            <Input
              {...wiring}
              type="time"
              required
              value={value[end]}
              onChange={({ target }) => onChange({ ...value, [end]: target.value })}
            />
          )}
        </Field>
      ))}
    </div>
  );
}
