import type { ReactNode } from 'react';
import { useAppSelector, useRows } from '@/store/hooks';
import { selectCurrency } from '@/store/selectors';
import { AlertBanner } from '@/ui/alerts/AlertBanner';
import styles from './Layouts.module.css';

export function RaisedAlerts(): ReactNode {
  const { rows: alerts } = useRows({ collection: 'alerts', sort: ['created'] });
  const { rows: rules } = useRows(alerts?.length ? { collection: 'alertRules' } : null);
  const currency = useAppSelector(selectCurrency);
  if (!alerts?.length) return null;
  const noteOf = (rule: string): string | undefined => rules?.find(({ id }) => id === rule)?.note;
  return (
    <div className={styles.alerts}>
      <AlertBanner
        alerts={alerts.map((alert) => ({ ...alert, note: noteOf(alert.rule) }))}
        currency={currency}
      />
    </div>
  );
}
