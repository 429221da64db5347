import { Button, Checkbox, Input } from 'antd';
import type { ReactNode, SubmitEvent } from 'react';
import type { Agency } from '@/domain/agency';
import { type OpeningHours, USUAL_HOURS, WEEKDAYS } from '@/domain/openingHours';
import { useDraft } from '@/store/useDraft';
import { useRowWrites } from '@/store/useRowWrites';
import { Field } from '@/ui/form/Field';
import { Notice } from '@/ui/states/Notice';
import styles from './Alerts.module.css';

export function OpeningHoursForm({ agency }: { agency: Agency }): ReactNode {
  const [draft, setDraft] = useDraft<OpeningHours>('openingHours');
  const { update, problem } = useRowWrites('agency', agency, 'the opening hours');
  const hours = draft ?? agency.openingHours ?? USUAL_HOURS;

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await update({ openingHours: hours })) setDraft(undefined);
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
      {problem && <Notice tone="danger">{problem}</Notice>}
    </form>
  );
}
