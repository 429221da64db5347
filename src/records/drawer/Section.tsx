import type { ReactNode } from 'react';
import type { Failure } from '@/domain/failure';
import { Awaited } from '@/ui/states/Awaited';
import styles from './Section.module.css';

export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {actions}
      </header>
      {children}
    </section>
  );
}

interface LinesProps<Row> {
  view: { rows: Row[] | null; failure?: Failure };
  whenEmpty: string;
  children: (row: Row) => ReactNode;
}

/** A short live list inside a section. */
export function Lines<Row extends { id: string }>({ view, whenEmpty, children }: LinesProps<Row>): ReactNode {
  const { rows, failure } = view;
  if (!rows) return <Awaited what="This" failure={failure} rows={1} />;
  if (rows.length === 0) return <p className={styles.soft}>{whenEmpty}</p>;
  return (
    <ul className={styles.lines}>
      {rows.map((row) => (
        <li key={row.id}>{children(row)}</li>
      ))}
    </ul>
  );
}
