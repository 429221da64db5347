import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './Printout.module.css';

/** Hidden on screen. While it is mounted, it is all that the browser prints. */
export const Printout = ({ children }: { children: ReactNode }): ReactNode =>
  createPortal(<article className={styles.printout}>{children}</article>, document.body);
