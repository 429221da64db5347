import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { Period, Tally } from '@/domain/figures/figure';
import { decimalsOf } from '@/domain/money/currencies';
import { GridLines } from '@/ui/chart/GridLines';
import { scaleFor } from '@/ui/chart/scale';
import { useCurrency } from '@/ui/money/currency';
import { formatCompact } from '@/ui/numbers';
import type { Tone } from '@/ui/theme/palette';
import { useCalendar } from '@/ui/time/calendar';
import { formatDate } from '@/ui/time/formats';
import { useFigure, useView } from '@/features/reports/view';
import { dayPattern, useFormat, usePeriodText } from '@/features/reports/words';
import { Card } from './Card';
import { Stat } from './Stat';
import styles from './Trend.module.css';

const MOST_TICKS = 6;

/** Tab stops once in a chart, and the arrow keys go from bar to bar. */
function followArrow({ key, currentTarget: bar }: KeyboardEvent): void {
  const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[key];
  if (next instanceof HTMLAnchorElement) next.focus();
}

/** A figure over time. Each bar has that of the period before beside it, and opens its own rows. */
export function Trend({ name, tone }: { name: FigureName; tone: Tone }): ReactNode {
  const [{ report, rowsLink }, figure, format] = [useView(), useFigure(name), useFormat(name)];
  const [currency, day, periodText] = [useCurrency(), dayPattern(useCalendar()), usePeriodText()];
  if (!figure?.series) return null;
  const { label, counts, unit } = FIGURES[name];
  const [series, earlier] = [figure.series, figure.before?.series ?? []];
  const whole = unit === 'money' ? 10 ** decimalsOf(currency) : 1;
  const scale = scaleFor(
    [...series, ...earlier].map(({ sum }) => sum),
    whole,
  );
  // A longer period before, as January is against February, keeps its last bars.
  const steps = Array.from({ length: Math.max(series.length, earlier.length) }, (_, index) => index);
  const tickPattern = { day, week: day, month: series.length > 12 ? 'MMM YY' : 'MMM', year: 'YYYY' }[
    report.step
  ];
  const tickEvery = Math.ceil(steps.length / MOST_TICKS);
  const lineOf = (step: Tally & Period): string => `${periodText(step)}: ${format(step.value)}`;

  function column(index: number): ReactNode {
    const [own, before] = [series[index], earlier[index]];
    const opened = (own ?? before) as Tally & Period;
    return (
      <Link
        key={index}
        className={styles.column}
        href={rowsLink(name, { days: { from: opened.from, to: opened.to } })}
        aria-label={lineOf(opened)}
        data-late={index >= steps.length / 2 || undefined}
        tabIndex={index === 0 ? 0 : -1}
        onKeyDown={followArrow}
      >
        {before && <i data-before style={scale.bar(before.sum)} />}
        {own && <i style={scale.bar(own.sum)} />}
        {own && index % tickEvery === 0 && index < steps.length * 0.95 && (
          <small>{formatDate(own.from, tickPattern)}</small>
        )}
        <span className={styles.tip}>
          {own && <b>{lineOf(own)}</b>}
          {before && lineOf(before)}
        </span>
      </Link>
    );
  }

  const legend = (
    <ul className={styles.legend} data-tone={tone}>
      <li>{periodText(report)}</li>
      <li data-before>{periodText(report.before)}</li>
    </ul>
  );
  return (
    <Card title={`${label} by ${report.step}`} heading={<Stat name={name} />} aside={legend} caption={counts}>
      <div className={styles.plot} data-tone={tone}>
        <GridLines scale={scale} format={(level) => formatCompact(level / whole)} />
        {steps.map(column)}
      </div>
    </Card>
  );
}
