import type { ReactNode } from 'react';
import styles from './Panel.module.css';

interface Props {
  title?: string;
  /** Beside the title: a link, a legend or a control. */
  aside?: ReactNode;
  footer?: ReactNode;
  /** No padding, for rows that run from edge to edge. */
  flush?: boolean;
  /** Takes the height that is left in a `fill` page. */
  fill?: boolean;
  children: ReactNode;
}

export function Panel({ title, aside, footer, flush, fill, children }: Props): ReactNode {
  return (
    <section className={styles.panel} data-fill={fill || undefined} aria-label={title}>
      {(title ?? aside) && (
        <header className={styles.header}>
          {title && <h2>{title}</h2>}
          {aside && <div className={styles.aside}>{aside}</div>}
        </header>
      )}
      <div className={styles.body} data-flush={flush || undefined}>
        {children}
      </div>
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </section>
  );
}

/** Panels side by side, or stacked where there is no room. */
export function PanelGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
