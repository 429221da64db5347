import type { ReactNode } from 'react';
import { useRows } from '@/store/hooks';
import { AlertBanner } from '@/ui/alerts/AlertBanner';
import styles from './Layouts.module.css';

export function RaisedAlerts(): ReactNode {
  const { rows: alerts } = useRows({ collection: 'alerts', sort: ['created'] });
  const { rows: rules } = useRows(alerts?.length ? { collection: 'alertRules' } : null);
  if (!alerts?.length) return null;
  const noteOf = (rule: string): string | undefined => rules?.find(({ id }) => id === rule)?.note;
  return (
    <div className={styles.alerts}>
      <AlertBanner alerts={alerts.map((alert) => ({ ...alert, note: noteOf(alert.rule) }))} />
    </div>
  );
}
