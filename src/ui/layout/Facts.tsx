import type { ReactNode } from 'react';
import { OrUnknown } from '@/ui/states/OrUnknown';
import styles from './Facts.module.css';

/** Labelled values, one a line. */
export function Facts({ facts }: { facts: readonly { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            <OrUnknown>{value}</OrUnknown>
          </dd>
        </div>
      ))}
    </dl>
  );
}
