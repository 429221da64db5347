import { Typography } from 'antd';
import type { ReactNode } from 'react';
import styles from './Request.module.css';

/** Text to take elsewhere. antd's copy button also works over plain HTTP, where there is no clipboard API. */
export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure className={styles.copyable} aria-label={label}>
      <figcaption>
        {label}
        <Typography.Text copyable={{ text }} />
      </figcaption>
      <pre>{text}</pre>
    </figure>
  );
}
