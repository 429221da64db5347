import type { ReactNode } from 'react';
import styles from './Cards.module.css';

interface Props {
  agency: string;
  title: string;
  children: ReactNode;
}

/** The frame of a page for someone with no account, who knows the agency's name and not ours. */
export function GuestPage({ agency, title, children }: Props): ReactNode {
  return (
    <div className={styles.guestPage}>
      <header>
        <p>{agency}</p>
        <h1>{title}</h1>
      </header>
      {children}
    </div>
  );
}
