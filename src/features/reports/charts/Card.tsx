import type { ReactNode } from 'react';
import styles from './Figures.module.css';

interface Props {
  title: string;
  /** Takes the place of the title. */
  heading?: ReactNode;
  aside?: ReactNode;
  /** What it counts. */
  caption: ReactNode;
  children: ReactNode;
}

export function Card({ title, heading, aside, caption, children }: Props): ReactNode {
  return (
    <figure className={styles.card} aria-label={title}>
      <header>
        {heading ?? <h3>{title}</h3>}
        {aside}
      </header>
      {children}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export const Cards = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.cards}>{children}</div>
);

export const Nothing = ({ children = 'None in this period.' }: { children?: ReactNode }): ReactNode => (
  <p className={styles.nothing}>{children}</p>
);
