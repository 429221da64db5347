import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { Split } from '@/domain/figures/figure';
import { OPEN_LEAD_STAGES } from '@/domain/leads/lead';
import { FUNNEL } from '@/domain/reports/report';
import { formatNumber, formatPercent } from '@/ui/numbers';
import type { Tone } from '@/ui/theme/palette';
import { useFigure, useView } from '@/features/reports/view';
import { keyText } from '@/features/reports/words';
import styles from './Bars.module.css';
import { Card, Nothing } from './Card';

export interface Bar {
  label: string;
  href: string;
  value: number;
  /** After the value. */
  note?: string;
  /** Its value in the period before. */
  before?: number;
  hint?: string;
}

export function Bars({ bars, tone }: { bars: readonly Bar[]; tone: Tone }): ReactNode {
  const longest = Math.max(1, ...bars.flatMap(({ value, before = 0 }) => [value, before]));
  return (
    <ol className={styles.bars} data-tone={tone}>
      {bars.map(({ label, href, value, note, before, hint }) => (
        <li key={href}>
          <Link href={href} title={hint}>
            <bdi>{label}</bdi>
            <data value={value}>{formatNumber(value)}</data>
            <small>
              {[note, before !== undefined && `was ${formatNumber(before)}`].filter(Boolean).join(' · ')}
            </small>
            <span className={styles.track}>
              <i style={{ width: `${(100 * value) / longest}%` }} />
              {before !== undefined && <i data-before style={{ width: `${(100 * before) / longest}%` }} />}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

interface BreakdownProps {
  name: FigureName;
  split: Split;
  tone: Tone;
  /** In place of the figure's label. */
  title?: string;
}

/** A figure by reason, largest first, or by stage, in the stages' order. */
export function Breakdown({ name, split, tone, title }: BreakdownProps): ReactNode {
  const [{ report, rowsLink }, figure] = [useView(), useFigure(name)];
  if (!figure) return null;
  const { label, counts, time } = FIGURES[name];
  const [parts, earlier] = [figure.splits?.[split] ?? [], figure.before?.splits?.[split]];
  const keys =
    split === 'stage' ? OPEN_LEAD_STAGES : new Set([...parts, ...(earlier ?? [])].map(({ key }) => key));
  const bars = [...keys].map((key): Bar => {
    const [value = 0, before = 0] = [parts, earlier].map(
      (some) => some?.find((part) => part.key === key)?.sum,
    );
    return {
      label: keyText(split, key, report.names),
      href: rowsLink(name, { filter: { [split]: key } }),
      value,
      note: formatPercent(value / figure.sum),
      before: earlier && before,
    };
  });
  const total = (
    <Link className={styles.total} href={rowsLink(name)}>
      {formatNumber(figure.sum)} {time === 'now' ? 'now' : 'in all'}
    </Link>
  );
  return (
    <Card title={title ?? label} aside={total} caption={counts}>
      {figure.rows > 0 ? (
        <Bars bars={bars} tone={tone} />
      ) : (
        <Nothing>{time === 'now' ? 'None at the moment.' : undefined}</Nothing>
      )}
    </Card>
  );
}

const FUNNEL_STEPS: Record<(typeof FUNNEL)[number], string> = {
  pitches: 'Pitched',
  pitchesMatched: 'Both said yes',
  pitchesIntroduced: 'Introduced',
  pitchesMet: 'Met',
  pitchesMetAgain: 'Second date',
  pitchesTogether: 'Relationship',
};

export function Funnel(): ReactNode {
  const { report, rowsLink } = useView();
  const pitched = report.figures.pitches?.sum ?? 0;
  const bars = FUNNEL.map((name): Bar => {
    const { sum = 0, before } = report.figures[name] ?? {};
    return {
      label: FUNNEL_STEPS[name],
      href: rowsLink(name),
      value: sum,
      note: formatPercent(sum / pitched),
      before: before?.sum,
      hint: FIGURES[name].counts,
    };
  });
  return (
    <Card
      title="From pitch to relationship"
      caption="How far the pairs who were pitched in the period have come by now. Recent pitches have had less time."
    >
      {pitched > 0 ? (
        <Bars bars={bars} tone="match" />
      ) : (
        <Nothing>Nobody was pitched in this period.</Nothing>
      )}
    </Card>
  );
}
