import { type ReactNode, useId } from 'react';
import type { ClientPage } from '@/domain/links';
import { Stack } from '@/ui/request/Layouts';
import styles from './Letter.module.css';

export interface PageProps {
  secret: string;
  page: ClientPage;
}

export const WITH_MATCHMAKER = 'With your matchmaker';

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={styles.part} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** Something that a client can do, closed until they want it. */
export function Fold({
  title,
  note,
  children,
}: {
  title: string;
  note?: string | false;
  children: ReactNode;
}): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>
        {title}
        {note && <small>{note}</small>}
      </summary>
      <Stack>{children}</Stack>
    </details>
  );
}
