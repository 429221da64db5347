import { type ReactNode, useState } from 'react';
import type { Match } from '@/domain/match';
import { type Instant, isCalendarDate, toEpochMs, toInstant } from '@/domain/time';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import type { Problems } from '@/domain/validation/rules';
import { fromWallClockMs } from '@/domain/zonedTime';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { BookedTime } from '@/ui/desk/BookedTime';
import { DateInput } from '@/ui/form/DateInput';
import { type ControlProps, Field } from '@/ui/form/Field';
import { TextInput } from '@/ui/form/inputs';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';
import { MeetingWarning } from './MeetingWarning';

const CLOCK_TIME = /^([01]?\d|2[0-3])(?:[:.]?([0-5]\d))?$/;
const USUAL_TIME = '19:00';

function momentOf(day: string, time: string, timeZone: string): Instant {
  const [, hours, minutes = '00'] = CLOCK_TIME.exec(time.trim()) ?? [];
  if (!hours || !isCalendarDate(day)) return '';
  return toInstant(fromWallClockMs(Date.parse(`${day}T${hours.padStart(2, '0')}:${minutes}Z`), timeZone));
}

/** A day and a time on the agency's clock. The value is empty until both make sense. */
function MomentInput({ value, onChange }: ControlProps<Instant>): ReactNode {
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

const field = fieldsOf<Match>();

const BOOKING: FormDefinition<Match> = {
  rules: MATCH_RULES,
  Remarks: ({ values }) => <MeetingWarning match={values} />,
  problems: ({ dateAt }): Problems => (dateAt ? {} : { dateAt: 'Give a day, and a time such as 19:30.' }),
  sections: [
    {
      fields: [
        field('dateAt', 'Time', (props) => <MomentInput {...props} />, {
          bare: true,
          show: (at) => at && <BookedTime at={at} />,
        }),
        field('datePlace', 'Place', (props) => <TextInput {...props} />, {
          wide: true,
          hint: 'Both will see this in their calendar file.',
        }),
      ],
    },
  ],
};

export function BookingDialog({ match, onDone }: { match: Match; onDone: () => void }): ReactNode {
  return <FormDialog title="Book a date" collection="matches" form={BOOKING} row={match} onDone={onDone} />;
}
