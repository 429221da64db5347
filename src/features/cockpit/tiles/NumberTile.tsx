import { type CSSProperties, type ReactNode, useMemo, useRef } from 'react';
import { countNumber, spansOf } from '@/domain/cockpit/counted';
import { paceOf } from '@/domain/cockpit/pace';
import { earlierDays, PERIODS } from '@/domain/cockpit/periods';
import { comparesSoFar, type FigureTile, isCounted, type TileReading } from '@/domain/cockpit/tile';
import { NO_TOTALS } from '@/domain/counters';
import { FIGURES } from '@/domain/figures/catalogue';
import { decimalsOf } from '@/domain/money/currencies';
import { useBox } from '@/features/cockpit/useBox';
import { useMoment } from '@/features/cockpit/useMoment';
import { useAppSelector } from '@/store/hooks';
import { selectActivity, selectCurrency, selectTotals } from '@/store/selectors';
import { formatNumber } from '@/ui/numbers';
import { formatDate } from '@/ui/time/formats';
import styles from './NumberTile.module.css';
import { Meter, Opens, useAbsence } from './Panel';
import { rowsLink } from './rowsLink';
import { FEW, titleOf, toneOf, useFormat } from './words';

/** A longer title takes two lines. */
const ONE_LINE = 25;

interface Props {
  tile: FigureTile;
  reading: TileReading;
}

function Trend({ tile: { figure }, reading: { value, earlier } }: Props): ReactNode {
  if (value === undefined || earlier === undefined) return null;
  const { unit, lessIsBetter = false } = FIGURES[figure];
  const scale = unit === 'share' ? 100 : 1;
  const difference = Math.round(value * scale) - Math.round(earlier * scale);
  // A second amount would not fit beside the first.
  if (unit === 'money' && earlier <= 0) return null;
  const size =
    unit === 'money'
      ? `${formatNumber(Math.round(Math.abs((100 * difference) / earlier)))}%`
      : formatNumber(Math.abs(difference));
  const tone = difference === 0 ? 'neutral' : difference < 0 === lessIsBetter ? 'good' : 'warning';
  return (
    <strong className={styles.trend} data-tone={tone}>
      {difference === 0 ? 'Level' : `${difference > 0 ? '▲' : '▼'} ${size}${unit === 'share' ? ' pt' : ''}`}
    </strong>
  );
}

function Target({ tile: { figure, target = 0 }, reading: { month } }: Props): ReactNode {
  const [format, { wallMs }] = [useFormat(figure), useMoment()];
  const currency = useAppSelector(selectCurrency);
  const unit = FIGURES[figure].unit === 'money' ? 10 ** decimalsOf(currency) : 1;
  const { elapsed, ahead } = paceOf(month ?? 0, target, wallMs, unit);
  const gap = format(Math.round(Math.abs(ahead) / unit) * unit);
  const pace = ahead < 0 ? `${gap} behind` : ahead > 0 ? `${gap} ahead` : 'On pace';
  const words = month === undefined ? `Target: ${format(target)}` : `${format(month)} of ${format(target)}`;
  const verdict = month === undefined ? '' : month >= target ? 'Target met' : pace;
  return (
    <div
      className={styles.target}
      data-tone={ahead < 0 ? 'warning' : 'good'}
      data-testid={`target-${figure}`}
      style={{ '--length': words.length + verdict.length + 12 } as CSSProperties}
    >
      <div className={styles.track}>
        <Meter share={(month ?? 0) / target} />
        <i style={{ left: `${elapsed * 100}%` }} />
      </div>
      <span>{words} this month</span> <strong>{verdict}</strong>
    </div>
  );
}

function Face({ tile, reading, absence }: Props & { absence?: string }): ReactNode {
  const { figure, period } = tile;
  const { value, withheld, earlier } = reading;
  const [format, { today }, box] = [useFormat(figure), useMoment(), useRef<HTMLDivElement>(null)];
  useBox(box);
  const [title, text] = [titleOf(tile), withheld === 'few' ? FEW : format(value)];
  const { time, unit, counts } = FIGURES[figure];

  function remark(): string {
    if (withheld) return withheld === 'few' ? 'Too few to show exactly' : 'Withheld for privacy';
    if (time === 'now') return 'right now';
    if (earlier === undefined) return '';
    const before = PERIODS[period].before.replace(
      '{day}',
      formatDate(earlierDays(period, today).from, 'ddd'),
    );
    if (period === 'today' && isCounted(tile)) return `vs ${format(earlier)} ${before} at this time`;
    return `vs ${format(earlier)} ${comparesSoFar(tile) ? 'by now ' : ''}${before}`;
  }

  return (
    <div ref={box} className={styles.box}>
      <Opens className={styles.tile} href={rowsLink(tile, today)} tone={toneOf(figure)} title={counts}>
        <div className={styles.content}>
          <span className={styles.label} data-long={title.length > ONE_LINE || undefined}>
            {title}
          </span>
          <data
            className={styles.value}
            value={value}
            data-testid={`headline-${figure}`}
            style={{ '--length': text.length + (unit === 'days' ? 2 : 0) } as CSSProperties}
          >
            {text}
            {unit === 'days' && value !== undefined && <small>days</small>}
          </data>
          <Trend tile={tile} reading={reading} />
          <span className={styles.remark} data-testid={`earlier-${figure}`}>
            {absence ?? remark()}
          </span>
          {tile.target && !absence && <Target tile={tile} reading={reading} />}
        </div>
      </Opens>
    </div>
  );
}

function Counted({ tile }: { tile: FigureTile }): ReactNode {
  const moment = useMoment();
  const spans = useMemo(() => spansOf(tile.period, moment), [tile.period, moment]);
  const [totals, activity] = [useAppSelector(selectTotals) ?? NO_TOTALS, useAppSelector(selectActivity)];
  return <Face tile={tile} reading={countNumber({ totals, activity }, tile, spans)} />;
}

export function NumberTile({ tile, reading }: { tile: FigureTile; reading?: TileReading }): ReactNode {
  const absence = useAbsence(reading !== undefined);
  if (isCounted(tile)) return <Counted tile={tile} />;
  return <Face tile={tile} reading={absence || !reading ? {} : reading} absence={absence} />;
}
