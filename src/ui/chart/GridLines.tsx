import type { ReactNode } from 'react';
import styles from './GridLines.module.css';
import type { Scale } from './scale';

/** They span their positioned parent, and their labels stand to the left of it. */
export function GridLines({ scale, format }: { scale: Scale; format(level: number): string }): ReactNode {
  return scale.levels.map((level) => (
    <div key={level} className={styles.level} style={scale.at(level)} aria-hidden>
      <span>{format(level)}</span>
    </div>
  ));
}
