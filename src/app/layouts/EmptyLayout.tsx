import type { ReactNode } from 'react';
import { useMay } from '@/store/hooks';
import styles from './Layouts.module.css';
import { StatusBar } from './StatusBar';

export function EmptyLayout({ children }: { children: ReactNode }): ReactNode {
  // A wall has no navigation, but it too must never look live while it is not.
  const onWall = useMay(['display']);
  return (
    <div className={styles.column}>
      {onWall && <StatusBar />}
      <main className={styles.main}>{children}</main>
    </div>
  );
}
