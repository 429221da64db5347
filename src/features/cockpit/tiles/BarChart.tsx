// Plain elements, since a chart library would be a tenth of all that a display loads.
import type { CSSProperties, ReactNode } from 'react';
import type { Bars } from '@/domain/cockpit/tile';
import { GridLines } from '@/ui/chart/GridLines';
import { scaleFor } from '@/ui/chart/scale';
import type { Tone } from '@/ui/theme/palette';
import { formatInZone } from '@/ui/time/formats';
import styles from './Bars.module.css';

export interface Line {
  label: string;
  tone: Tone;
}

interface Props {
  label: string;
  bars: Bars;
  /** Each is drawn over those before it, so that a part shows within its whole. */
  lines: readonly Line[];
  /** Writes a value in full, and in few characters. */
  exact(value: number): string;
  short(value: number): string;
  /** The smallest step of the scale. */
  unit: number;
  /** Whether 0 gets a flat bar, which tells it from a step without data. */
  hasZeroBars: boolean;
}

const PATTERNS: Record<Bars['step'], string> = {
  minute: 'HH:mm',
  hour: 'HH:mm',
  day: 'ddd D',
  week: 'MMM D',
  month: 'MMM',
  year: 'YYYY',
};

/** So few bars have room for their values above them. */
const FEW_BARS = 14;

function tickOf({ step, starts }: Bars, index: number): string | undefined {
  const at = (pattern: string): string => formatInZone(starts[index] ?? 0, 'UTC', pattern);
  if (step === 'day' && starts.length <= 7) return at('ddd');
  // The label of one of the last thin bars would stick out of the tile.
  if (starts.length > FEW_BARS && index > starts.length * 0.92) return undefined;
  if (step === 'minute') return Number(at('m')) % 15 === 0 ? at('HH:mm') : undefined;
  if (step === 'hour') return Number(at('H')) % 6 === 0 ? at(index === 0 ? 'ddd D' : 'HH:mm') : undefined;
  return index % Math.ceil(starts.length / (step === 'month' ? 6 : 5)) === 0 ? at(PATTERNS[step]) : undefined;
}

export function BarChart({ label, bars, lines, exact, short, unit, hasZeroBars }: Props): ReactNode {
  const values = bars.lines.flat().map((value) => value ?? 0);
  const scale = scaleFor(values, unit);
  const hasBar = (value: number | null): value is number => value !== null && (value !== 0 || hasZeroBars);
  const noValue = bars.isGuarded ? 'withheld' : 'no data';
  const widest = (some: number[]): number => Math.max(...some.map((value) => short(value).length));
  const showsValues =
    lines.length === 1 && bars.starts.length <= FEW_BARS && bars.starts.length * widest(values) <= 36;
  const isFaint = (line: number): true | undefined => (line === 0 && lines.length > 1) || undefined;

  function bar(start: number, index: number): ReactNode {
    const own = bars.lines.map((line) => line[index] ?? null);
    const [first = null] = own;
    const texts = own.map(
      (value, line) => `${lines[line]?.label}: ${value === null ? noValue : exact(value)}`,
    );
    const tick = tickOf(bars, index);
    return (
      <div
        key={index}
        className={styles.bar}
        title={[formatInZone(start, 'UTC', PATTERNS[bars.step]), ...texts].join('\n')}
      >
        {own.map((value, line) =>
          hasBar(value) ? (
            <i
              key={line}
              data-tone={lines[line]?.tone}
              data-faint={isFaint(line)}
              data-zero={value === 0 || undefined}
              style={scale.bar(value)}
            />
          ) : (
            value === null && bars.isGuarded && <i key={line} data-withheld />
          ),
        )}
        {showsValues && hasBar(first) && <b style={scale.at(Math.max(first, 0))}>{short(first)}</b>}
        {tick && <small>{tick}</small>}
      </div>
    );
  }

  return (
    <figure className={styles.chart}>
      <div className={styles.legend}>
        {bars.isGuarded && bars.lines[0]?.includes(null) && <span>Dashed: too few to show</span>}
        {lines.length > 1 &&
          lines.map((line, index) => (
            <span key={line.label} data-tone={line.tone} data-faint={isFaint(index)}>
              {line.label}
            </span>
          ))}
      </div>
      <div
        className={styles.plot}
        role="img"
        aria-label={label}
        style={{ '--digits': widest(scale.levels) } as CSSProperties}
      >
        <GridLines scale={scale} format={short} />
        {bars.starts.map(bar)}
      </div>
    </figure>
  );
}
