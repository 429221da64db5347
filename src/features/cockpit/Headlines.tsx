import { type CSSProperties, type ReactNode, useMemo } from 'react';
import {
  compare,
  type Compared,
  comparisonOf,
  type Headline,
  HEADLINES,
  type RangeName,
} from '@/domain/cockpit/periods';
import { QUARTER } from '@/domain/counters';
import { MINUTE_MS } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { selectActivity } from '@/store/selectors';
import { COUNTER_LOOKS } from '@/ui/counters';
import { listLink } from '@/ui/navigation/links';
import { formatNumber, formatPercent, UNKNOWN } from '@/ui/numbers';
import type { Tone } from '@/ui/theme/palette';
import { formatInZone } from '@/ui/time/formats';
import styles from './Figures.module.css';
import { RANGE_WORDS } from './rangeWords';
import { Opens } from './Tile';
import { useMoment } from './useMoment';

/** `list` gives the rows behind the figure, for days written `first..last`. */
const LOOKS: Record<Headline, { label: string; tone: Tone; list(days: string): string }> = {
  swipes: { ...COUNTER_LOOKS.swipes, list: (at) => listLink('swipes', { at }) },
  likeRate: {
    ...COUNTER_LOOKS.likes,
    label: 'Like rate',
    list: (at) => listLink('swipes', { decision: 'like', at }),
  },
  matches: { ...COUNTER_LOOKS.matches, list: (at) => listLink('matches', { at, view: 'table' }) },
  introductions: {
    label: 'Introductions',
    tone: 'info',
    list: (introducedAt) => listLink('matches', { introducedAt, view: 'table' }),
  },
};

function format(name: Headline, value: number | undefined): string {
  if (value === undefined) return UNKNOWN;
  return name === 'likeRate' ? formatPercent(value) : formatNumber(value);
}

function Trend({ name, whole, earlier }: Compared & { name: Headline }): ReactNode {
  if (whole === undefined || earlier === undefined) return null;
  const scale = name === 'likeRate' ? 100 : 1;
  const difference = Math.round(whole * scale) - Math.round(earlier * scale);
  if (difference === 0) return <strong data-tone="neutral">Level</strong>;
  return (
    <strong data-tone={difference > 0 ? 'good' : 'warning'}>
      {difference > 0 ? '▲' : '▼'} {formatNumber(Math.abs(difference))}
      {name === 'likeRate' && ' pt'}
    </strong>
  );
}

export function Headlines({ range }: { range: RangeName }): ReactNode {
  const moment = useMoment();
  const quarters = useAppSelector((state) => selectActivity(state)[QUARTER]);
  const comparison = useMemo(() => comparisonOf(range, moment), [range, moment]);
  const { whole, earlier } = comparison;
  const words = RANGE_WORDS[range];
  const at = (minute: number, pattern: string): string =>
    formatInZone(minute * MINUTE_MS, moment.timeZone, pattern);
  const days = [whole[0], whole[1] - 1].map((minute) => at(minute, 'YYYY-MM-DD')).join('..');

  return (
    <div className={styles.headlines}>
      {HEADLINES.map((name) => {
        const compared = compare(quarters, name, comparison);
        const text = format(name, compared.whole);
        return (
          <Opens key={name} className={styles.headline} href={LOOKS[name].list(days)} tone={LOOKS[name].tone}>
            <span className={styles.label}>
              {LOOKS[name].label} {words.within}
            </span>
            <data
              value={compared.whole}
              data-testid={`headline-${name}`}
              style={{ '--length': text.length } as CSSProperties}
            >
              {text}
            </data>
            <Trend name={name} {...compared} />
            <span className={styles.earlier} data-testid={`earlier-${name}`}>
              vs {format(name, compared.earlier)} {at(earlier[0], words.earlier)}
            </span>
          </Opens>
        );
      })}
    </div>
  );
}
