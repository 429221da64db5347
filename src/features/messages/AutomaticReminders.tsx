import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Agency } from '@/domain/agency';
import { DAYS_TO_ANSWER, DAYTIME, REMINDER_DAYS } from '@/domain/introductions/chasing';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { Hint, Section } from '@/ui/request/Layouts';

export function AutomaticReminders({ agency }: { agency: Agency }): ReactNode {
  const [write] = useWrite();
  const turn = (autoRemind: boolean): void =>
    void write(editOf('agency', agency, { autoRemind }), {
      label: 'Change automatic reminders',
      done: `Automatic reminders are ${autoRemind ? 'on' : 'off'}`,
    });
  return (
    <Section title="Automatic reminders" about="For a pitch that was mailed and has had no answer.">
      <Checkbox checked={agency.autoRemind} onChange={({ target }) => turn(target.checked)}>
        Remind on days {REMINDER_DAYS.join(' and ')}, and close as no answer {DAYS_TO_ANSWER} days later
      </Checkbox>
      <Hint>
        They leave between {DAYTIME.from}:00 and {DAYTIME.to}:00, {agency.timeZone} time. This also applies to
        pitches that are open now.
      </Hint>
    </Section>
  );
}
