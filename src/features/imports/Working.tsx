import type { ReactNode } from 'react';
import { formatNumber } from '@/ui/numbers';
import styles from './Import.module.css';
import type { Progress } from './messages';

export function Working({
  label,
  progress,
  action,
}: {
  label: string;
  progress?: Progress;
  action: ReactNode;
}): ReactNode {
  return (
    <div className={styles.working}>
      <span>
        {label}
        {progress?.total ? `: ${formatNumber(progress.done)} of ${formatNumber(progress.total)}` : '…'}
      </span>
      <progress aria-label={label} value={progress?.done} max={progress?.total} />
      {action}
    </div>
  );
}
