import type { ReactNode } from 'react';
import type { ShownAlert } from '@/domain/alert';
import type { Currency } from '@/domain/money/currencies';
import { Glyph } from '@/ui/states/Glyph';
import { RelativeTime } from '@/ui/time/Times';
import styles from './AlertBanner.module.css';
import { conditionText } from './alertWords';

interface Props {
  alerts: readonly ShownAlert[];
  /** Further alerts are only counted. */
  most?: number;
  currency?: Currency;
}

/** The alerts that are raised, at the size of the text around it. With none, it takes no room. */
export function AlertBanner({ alerts, most = Infinity, currency }: Props): ReactNode {
  if (alerts.length === 0) return null;
  const newestFirst = alerts.toSorted((a, b) => b.created.localeCompare(a.created));
  return (
    <div className={styles.banner} role="alert" data-testid="alert-banner">
      <Glyph name="warning" />
      <ul>
        {newestFirst.slice(0, most).map((alert) => (
          <li key={alert.id}>
            <strong>{conditionText(alert, currency)}</strong>
            {alert.note && <span> {alert.note}</span>}{' '}
            <span aria-live="off">
              raised <RelativeTime at={alert.created} />
            </span>
          </li>
        ))}
      </ul>
      {alerts.length > most && <strong>and {alerts.length - most} more</strong>}
    </div>
  );
}
