import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface HeaderProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, description, actions }: HeaderProps): ReactNode {
  return (
    <header className={styles.header}>
      <div>
        <h1>{title}</h1>
        {description && <p>{description}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </header>
  );
}

interface Props extends HeaderProps {
  /** As tall as the window, for a page whose `fill` panel scrolls by itself. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ fill = false, children, ...header }: Props): ReactNode {
  return (
    <div className={styles.page} data-fill={fill || undefined}>
      <PageHeader {...header} />
      {children}
    </div>
  );
}
