import { Tooltip } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { useFigure, useView } from '@/features/reports/view';
import { useFormat, usePeriodText } from '@/features/reports/words';
import { Change } from './Change';
import styles from './Figures.module.css';

/** A figure's name, its value, and what it was before. Each value opens its rows. */
export function Stat({ name }: { name: FigureName }): ReactNode {
  const [{ report, rowsLink }, figure, format] = [useView(), useFigure(name), useFormat(name)];
  const before = usePeriodText()(report.before);
  const { label, counts } = FIGURES[name];
  if (!figure) return null;
  return (
    <div className={styles.stat} role="group" aria-label={label}>
      <Tooltip title={counts} placement="topLeft" mouseEnterDelay={0.3}>
        <Link href={rowsLink(name)}>
          <span>{label}</span>
          <data value={figure.value ?? ''}>{format(figure.value)}</data>
        </Link>
      </Tooltip>
      <small>
        <Change name={name} value={figure.value} before={figure.before?.value} />
        {!figure.before
          ? 'now'
          : figure.before.value !== null && (
              <Link href={rowsLink(name, { days: report.before })} title={before}>
                was {format(figure.before.value)}
              </Link>
            )}
      </small>
    </div>
  );
}

export function Stats({ names }: { names: readonly FigureName[] }): ReactNode {
  return (
    <div className={styles.stats}>
      {names.map((name) => (
        <Stat key={name} name={name} />
      ))}
    </div>
  );
}
