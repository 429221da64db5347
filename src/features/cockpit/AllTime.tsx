import type { ReactNode } from 'react';
import { useAppSelector } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { COUNTER_LOOKS } from '@/ui/counters';
import { formatNumber } from '@/ui/numbers';
import styles from './AllTime.module.css';
import { Opens } from './tiles/Panel';

const NAMES = ['profiles', 'swipes', 'likes', 'matches'] as const;

export function AllTime(): ReactNode {
  const totals = useAppSelector(selectTotals);
  if (!totals) return null;
  return (
    <footer className={styles.totals}>
      {NAMES.map((name) => (
        <Opens key={name} className={styles.total} href={COUNTER_LOOKS[name].href}>
          <data value={totals[name]} data-value={totals[name]} data-testid={`total-${name}`}>
            {formatNumber(totals[name])}
          </data>{' '}
          <span>{name} in all</span>
        </Opens>
      ))}
    </footer>
  );
}
