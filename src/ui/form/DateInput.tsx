import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { type CalendarDate, isCalendarDate } from '@/domain/time';
import { useCalendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';
import type { ControlProps } from './Field';
import styles from './Form.module.css';
import { readTypedDate } from './typedDate';

/** Said back beside the digits, since 03/09 is March to one reader and September to another. */
const IN_WORDS = 'D MMM YYYY';

/** A day, typed in this device's date format. What is no date yet is passed on as typed, to be refused. */
export function DateInput({ value, onChange, ...wiring }: ControlProps<CalendarDate>): ReactNode {
  const { dateFormat } = useCalendar();
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      {...wiring}
      autoComplete="off"
      placeholder={dateFormat}
      suffix={<span className={styles.aside}>{isCalendarDate(value) && formatDate(value, IN_WORDS)}</span>}
      value={typed ?? (isCalendarDate(value) ? formatDate(value, dateFormat) : value)}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(readTypedDate(target.value, dateFormat) ?? target.value.trim());
      }}
    />
  );
}
