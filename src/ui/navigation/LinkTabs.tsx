import type { ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './LinkTabs.module.css';

interface Props {
  label: string;
  tabs: readonly { label: string; href: string; current: boolean }[];
}

/** A choice that lives in the URL, such as a list's filter. */
export function LinkTabs({ label, tabs }: Props): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.label} href={tab.href} aria-current={tab.current}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
