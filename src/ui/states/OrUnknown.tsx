import type { ReactNode } from 'react';
import { UNKNOWN } from '@/ui/numbers';
import styles from './States.module.css';

/** A dash for an empty text, the number 0 or nothing, which is how records say "unknown". Pass a true 0 as text. */
export function OrUnknown({ children }: { children: ReactNode }): ReactNode {
  return (
    children || (
      <span className={styles.unknown} title="Unknown">
        {UNKNOWN}
      </span>
    )
  );
}
