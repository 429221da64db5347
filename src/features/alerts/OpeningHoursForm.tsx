import { Button, Checkbox, Input } from 'antd';
import type { ReactNode, SubmitEvent } from 'react';
import type { Agency } from '@/domain/agency';
import { hoursOrUsual, type OpeningHours, WEEKDAYS } from '@/domain/openingHours';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { Outcome } from '@/ui/request/RequestForm';
import styles from './Alerts.module.css';

export function OpeningHoursForm({ agency }: { agency: Agency }): ReactNode {
  const [draft, setDraft] = useDraft<OpeningHours>('openingHours');
  const [write, writing] = useWrite();
  const hours = draft ?? hoursOrUsual(agency.openingHours);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await write(editOf('agency', agency, { openingHours: hours }), 'Change the opening hours'))
      setDraft(undefined);
  }

  const timeField = (end: 'from' | 'to', label: string): ReactNode => (
    <Field label={label}>
      {(wiring) => (
        <Input
          {...wiring}
          type="time"
          required
          value={hours[end]}
          onChange={({ target }) => setDraft({ ...hours, [end]: target.value })}
        />
      )}
    </Field>
  );

  return (
    <form className={styles.hours} onSubmit={(event) => void save(event)}>
      <Checkbox.Group
        options={[...WEEKDAYS]}
        value={hours.days}
        onChange={(days) => setDraft({ ...hours, days })}
      />
      <div className={styles.times}>
        {timeField('from', 'Opens')}
        {timeField('to', 'Closes')}
      </div>
      <Button type="primary" htmlType="submit" disabled={!draft}>
        Save the hours
      </Button>
      <Outcome request={writing} />
    </form>
  );
}
