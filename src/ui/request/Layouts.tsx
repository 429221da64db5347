import type { ReactNode } from 'react';
import styles from './Layouts.module.css';

interface Children {
  children: ReactNode;
}

export const Stack = ({ children }: Children): ReactNode => <div className={styles.stack}>{children}</div>;

export const Inline = ({ children }: Children): ReactNode => <div className={styles.inline}>{children}</div>;

export const Hint = ({ children }: Children): ReactNode => <p className={styles.hint}>{children}</p>;

/** One topic of a page of settings: what it is about, and beside that its controls. */
export function Section({
  title,
  about,
  children,
}: Children & { title: string; about: ReactNode }): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Hint>{about}</Hint>
      </header>
      <Stack>{children}</Stack>
    </section>
  );
}

export const Items = ({ children }: Children): ReactNode => <ul className={styles.items}>{children}</ul>;

interface ItemProps {
  picture?: ReactNode;
  title: ReactNode;
  note?: ReactNode;
  /** What can be done to it. */
  children?: ReactNode;
}

/** A row of a short list, which wraps on a phone where a table would scroll. */
export function Item({ picture, title, note, children }: ItemProps): ReactNode {
  return (
    <li>
      {picture}
      <div className={styles.text}>
        <strong>{title}</strong>
        {note && <span>{note}</span>}
      </div>
      <Inline>{children}</Inline>
    </li>
  );
}
