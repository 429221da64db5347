import type { ReactNode } from 'react';
import type { Tone } from '@/ui/theme/palette';
import styles from './Notice.module.css';

/** A line of feedback within a page or a form. */
export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <p className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      {children}
    </p>
  );
}
