import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './Pair.module.css';

/** Two people on one line, or on two where there is no room. */
export function Pair({ a, b, joiner = 'and' }: { a: Id; b: Id; joiner?: string }): ReactNode {
  return (
    <span className={styles.pair}>
      <PersonChip id={a} /> <small>{joiner}</small> <PersonChip id={b} />
    </span>
  );
}
