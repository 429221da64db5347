import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** As tall as the window, for a page whose `fill` panel scrolls by itself. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, description, actions, fill, children }: Props): ReactNode {
  return (
    <div className={styles.page} data-fill={fill || undefined}>
      <header className={styles.header}>
        <div>
          <h1>{title}</h1>
          {description && <p>{description}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
    </div>
  );
}
