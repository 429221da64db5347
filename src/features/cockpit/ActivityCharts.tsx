import { type ReactNode, useMemo } from 'react';
import { comparisonOf, type RangeName } from '@/domain/cockpit/periods';
import { hoursOf, lastDays, lastMinutes, sumsBetween } from '@/domain/cockpit/steps';
import { type Activity, QUARTER } from '@/domain/counters';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { selectActivity } from '@/store/selectors';
import { type ChartData, TimeChart } from '@/ui/chart/TimeChart';
import { COUNTER_LOOKS } from '@/ui/counters';
import { useThrottled } from '@/ui/live/useThrottled';
import { RANGE_WORDS } from './rangeWords';
import styles from './Scenes.module.css';
import { Remark, Tile } from './Tile';
import { useMoment } from './useMoment';

const COUNTERS = ['swipes', 'likes', 'matches'] as const;
const LINES = COUNTERS.map((name) => ({
  ...COUNTER_LOOKS[name],
  shape: 'bars' as const,
  faint: name === 'swipes',
}));

interface Props {
  title: string;
  unit: string;
  /** Which of the store's buckets to add up. */
  span: keyof Activity;
  edges: readonly number[];
}

function ActivityChart({ title, unit, span, edges }: Props): ReactNode {
  const buckets = useThrottled(useAppSelector(selectActivity)[span], SECOND_MS);
  const data = useMemo(
    (): ChartData => [
      edges.slice(0, -1).map((minute) => minute * MINUTE_MS),
      ...COUNTERS.map((name) => sumsBetween(buckets[name], span, edges)),
    ],
    [buckets, span, edges],
  );
  const isQuiet = data.slice(1).every((counts) => counts.every((count) => count === 0));
  return (
    <Tile title={title} aside={`by ${unit}`}>
      <TimeChart label={`${title}: swipes, likes and matches by ${unit}`} lines={LINES} data={data} />
      {isQuiet && (
        <div className={styles.quiet}>
          <Remark>No swipes in this time.</Remark>
        </div>
      )}
    </Tile>
  );
}

export function MinuteChart(): ReactNode {
  const { nowMs } = useMoment();
  const edges = useMemo(() => lastMinutes(nowMs, 60), [nowMs]);
  return <ActivityChart title="Last hour" unit="minute" span={1} edges={edges} />;
}

export function HourChart({ range }: { range: RangeName }): ReactNode {
  const moment = useMoment();
  const edges = useMemo(() => hoursOf(comparisonOf(range, moment).whole), [range, moment]);
  return <ActivityChart title={RANGE_WORDS[range].label} unit="hour" span={QUARTER} edges={edges} />;
}

export function DayChart(): ReactNode {
  const moment = useMoment();
  const edges = useMemo(() => lastDays(moment, 30), [moment]);
  return <ActivityChart title="Last 30 days" unit="day" span={QUARTER} edges={edges} />;
}
