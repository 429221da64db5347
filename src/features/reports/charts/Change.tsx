import type { ReactNode } from 'react';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { Figure } from '@/domain/figures/figure';
import { formatCount, formatNumber, formatPercent } from '@/ui/numbers';
import { toTenths } from '@/features/reports/words';
import styles from './Figures.module.css';

/** Undefined where it rounds to nothing, or where a percentage has no base. */
function sizeOf(unit: Figure['unit'], value: number, before: number): string | undefined {
  const gap = Math.abs(value - before);
  if (unit === 'days') return toTenths(gap) > 0 ? formatCount(toTenths(gap), 'day') : undefined;
  if (unit === 'share') return gap >= 0.005 ? `${formatNumber(Math.round(gap * 100))} pt` : undefined;
  return gap > 0 && before > 0 ? formatPercent(gap / before) : undefined;
}

interface Props {
  name: FigureName;
  value: number | null;
  before: number | null | undefined;
}

export function Change({ name, value, before }: Props): ReactNode {
  const { unit, lessIsBetter = false } = FIGURES[name];
  if (value === null || typeof before !== 'number') return null;
  const [size, rose] = [sizeOf(unit, value, before), value > before];
  return (
    size && (
      <span className={styles.change} data-tone={rose === lessIsBetter ? 'danger' : 'good'}>
        <span role="img" aria-label={rose ? 'Up' : 'Down'}>
          {rose ? '↑' : '↓'}
        </span>
        {size}
      </span>
    )
  );
}
