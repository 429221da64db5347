import { Button } from 'antd';
import type { ReactNode, SubmitEvent } from 'react';
import type { Agency } from '@/domain/agency';
import { hoursOrUsual, type OpeningHours } from '@/domain/openingHours';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useDraft } from '@/store/useDraft';
import { HoursFields } from '@/ui/form/HoursFields';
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

  return (
    <form className={styles.hours} onSubmit={(event) => void save(event)}>
      <HoursFields value={hours} onChange={setDraft} labels={{ from: 'Opens', to: 'Closes' }} />
      <Button type="primary" htmlType="submit" disabled={!draft}>
        Save the hours
      </Button>
      <Outcome request={writing} />
    </form>
  );
}
