import { type ReactNode, useEffect, useState } from 'react';
import styles from './LoadingBar.module.css';

const THROTTLE_MS = 200;

/** Mounted while a page loads. A quick load never shows it. */
export function LoadingBar(): ReactNode {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), THROTTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return due && <div className={styles.bar} role="progressbar" aria-label="Loading the page" />;
}
