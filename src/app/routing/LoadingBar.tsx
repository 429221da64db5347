import type { ReactNode } from 'react';
import { useElapsed } from '@/app/useElapsed';
import styles from './LoadingBar.module.css';

const THROTTLE_MS = 200;

/** Mounted while a page loads. A quick load never shows it. */
export function LoadingBar(): ReactNode {
  const due = useElapsed(THROTTLE_MS);
  return due && <div className={styles.bar} role="progressbar" aria-label="Loading the page" />;
}
