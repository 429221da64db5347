import type { ReactNode } from 'react';
import type { Tone } from '@/ui/theme/palette';
import { Glyph } from './Glyph';
import styles from './States.module.css';

interface EmptyProps {
  title: string;
  icon?: ReactNode;
  tone?: Tone;
  /** The next step, usually a button. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({
  title,
  icon = <Glyph name="inbox" />,
  tone = 'neutral',
  action,
  children,
}: EmptyProps): ReactNode {
  return (
    <div className={styles.state} data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

export function Failed({
  message,
  ...rest
}: {
  title: string;
  message: string;
  action?: ReactNode;
}): ReactNode {
  return (
    <Empty icon={<Glyph name="warning" />} tone="danger" {...rest}>
      {message}
    </Empty>
  );
}

/** The outline of the rows to come. It fades in, so a quick answer shows none of it. */
export function Loading({ rows = 8 }: { rows?: number }): ReactNode {
  return (
    <div className={styles.loading} role="status" aria-label="Loading">
      {Array.from({ length: rows }, (_, index) => (
        <div key={index} />
      ))}
    </div>
  );
}
