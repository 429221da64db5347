import type { ReactNode } from 'react';
import styles from './Layouts.module.css';

export function EmptyLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.column}>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
