import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { type CalendarDate, isCalendarDate } from '@/domain/time';
import { useCalendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';
import type { ControlProps } from './Field';
import { readTypedDate } from './typedDate';

/** A day, typed in this device's date format. What is no date yet is passed on as typed, to be refused. */
export function DateInput({ value, onChange, ...wiring }: ControlProps<CalendarDate>): ReactNode {
  const { dateFormat } = useCalendar();
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      {...wiring}
      autoComplete="off"
      placeholder={dateFormat}
      value={typed ?? (isCalendarDate(value) ? formatDate(value, dateFormat) : value)}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(readTypedDate(target.value, dateFormat) ?? target.value.trim());
      }}
    />
  );
}
