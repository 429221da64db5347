import type { ReactNode } from 'react';
import styles from './Brand.module.css';

export function Wordmark(): ReactNode {
  return (
    <span className={styles.wordmark}>
      <svg viewBox="2 4 28 24" aria-hidden>
        <rect x="5" y="8" width="13" height="17" rx="3" opacity=".45" transform="rotate(-14 11.5 16.5)" />
        <rect x="13" y="7" width="14" height="18" rx="3" transform="rotate(10 20 16)" />
        <path d="M19.4 20c-2.4-2.2-3.4-3.6-3.1-5.2.4-2 2.8-2.2 3.9-.4 1.6-1.3 3.8-.3 3.5 1.7-.3 1.6-1.6 2.6-4.3 3.9z" />
      </svg>
      Matchdeck
    </span>
  );
}

function Card({ side }: { side: 'left' | 'right' }): ReactNode {
  return (
    <g className={styles.card} data-side={side} data-tone={side === 'left' ? 'accent' : 'match'}>
      <rect className={styles.face} x="-52" y="-72" width="104" height="144" rx="14" />
      <rect className={styles.photo} x="-43" y="-63" width="86" height="88" rx="8" />
      <path className={styles.sitter} d="M-27 25a27 29 0 0 1 54 0zM0-41a16 16 0 1 1 0 32 16 16 0 0 1 0-32z" />
      <path className={styles.caption} d="M-39 40h52M-39 54h30" />
    </g>
  );
}

/** Two cards that find each other. With reduced motion they are simply together. */
export function BrandImage(): ReactNode {
  return (
    <svg
      className={styles.image}
      viewBox="-180 -110 360 220"
      role="img"
      aria-label="Two profile cards making a match"
    >
      <Card side="left" />
      <Card side="right" />
      <g transform="translate(0 44)">
        <circle className={styles.ripple} r="24" />
        <g className={styles.heart}>
          <circle r="24" />
          <path d="M0 11C-8 5.4-12 1.2-12-3.6a6.2 6.2 0 0 1 12-2.2 6.2 6.2 0 0 1 12 2.2C12 1.2 8 5.4 0 11z" />
        </g>
      </g>
    </svg>
  );
}
