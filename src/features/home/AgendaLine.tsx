import type { ReactNode } from 'react';
import styles from './Agenda.module.css';

interface Props {
  who: ReactNode;
  /** Why the line is here. */
  why?: ReactNode;
  actions?: ReactNode;
  problem?: string;
}

export function AgendaLine({ who, why, actions, problem }: Props): ReactNode {
  return (
    <div className={styles.line}>
      <div className={styles.subject}>
        <div className={styles.who}>{who}</div>
        {why && <div className={styles.why}>{why}</div>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
      {problem && <small role="alert">{problem}</small>}
    </div>
  );
}
