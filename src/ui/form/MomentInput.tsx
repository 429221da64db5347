import { type ReactNode, useState } from 'react';
import { type Instant, isCalendarDate, readClockTime, toEpochMs, toInstant } from '@/domain/time';
import { fromWallClockMs } from '@/domain/zonedTime';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';
import { DateInput } from './DateInput';
import { type ControlProps, Field } from './Field';
import { TextInput } from './inputs';

const USUAL_TIME = '19:00';

function momentOf(day: string, time: string, timeZone: string): Instant {
  const clock = readClockTime(time);
  if (!clock || !isCalendarDate(day)) return '';
  return toInstant(fromWallClockMs(Date.parse(`${day}T${clock}Z`), timeZone));
}

/** A day and a time on the agency's clock. The value is empty until both make sense. */
export function MomentInput({ value, onChange }: ControlProps<Instant>): ReactNode {
  const { timeZone } = useCalendar();
  const part = (pattern: string): string => value && formatInZone(toEpochMs(value), timeZone, pattern);
  const [typed, setTyped] = useState({ day: part('YYYY-MM-DD'), time: part('HH:mm') || USUAL_TIME });
  const change = (day: string, time: string): void => {
    setTyped({ day, time });
    onChange(momentOf(day, time, timeZone));
  };
  return (
    <>
      <Field label="Day" hint={part('dddd')}>
        {(wiring) => <DateInput {...wiring} value={typed.day} onChange={(day) => change(day, typed.time)} />}
      </Field>
      <Field label="Time" hint={`24-hour, in ${timeZone}`}>
        {(wiring) => (
          <TextInput {...wiring} value={typed.time} onChange={(time) => change(typed.day, time)} />
        )}
      </Field>
    </>
  );
}
