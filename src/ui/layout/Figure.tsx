import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatNumber } from '@/ui/numbers';
import type { Tone } from '@/ui/theme/palette';
import styles from './Figure.module.css';

interface Props {
  label: string;
  /** Undefined while loading. */
  value: number | undefined;
  /** What it counts, or what it compares with. */
  note?: ReactNode;
  /** The list behind the number. */
  href?: string;
  /** The colour that stands for it in charts. */
  tone?: Tone;
  testId?: string;
}

export function Figure({ label, value, note, href, tone = 'neutral', testId }: Props): ReactNode {
  const tile = {
    className: styles.figure,
    'data-tone': tone,
    children: (
      <>
        <span className={styles.label}>{label}</span>
        {value === undefined ? (
          <span className={styles.pending} role="img" aria-label="Loading" />
        ) : (
          <data className={styles.value} value={value} data-value={value} data-testid={testId}>
            {formatNumber(value)}
          </data>
        )}
        <span className={styles.note}>{note}</span>
      </>
    ),
  };
  return href ? <Link href={href} {...tile} /> : <div {...tile} />;
}

export function FigureRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
