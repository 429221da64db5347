import { type ReactNode, useMemo } from 'react';
import { type Activity, minuteOf, sumBetween } from '@/domain/counters';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';
import { useAppSelector, useNow } from '@/store/hooks';
import { selectActivity, selectTotals } from '@/store/selectors';
import { type ChartData, TimeChart } from '@/ui/chart/TimeChart';
import { COUNTER_LOOKS } from '@/ui/counters';
import { Panel } from '@/ui/layout/Panel';
import { useThrottled } from '@/ui/live/useThrottled';
import { Loading } from '@/ui/states/States';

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
  stepMinutes: number;
  steps: number;
}

export function ActivityChart({ title, unit, span, stepMinutes, steps }: Props): ReactNode {
  const loaded = useAppSelector((state) => selectTotals(state) !== null);
  const buckets = useThrottled(useAppSelector(selectActivity)[span], SECOND_MS);
  const nowMinute = minuteOf(useNow(MINUTE_MS));
  const data = useMemo((): ChartData => {
    const last = nowMinute - (nowMinute % stepMinutes);
    const starts = Array.from({ length: steps }, (_, index) => last - (steps - 1 - index) * stepMinutes);
    return [
      starts.map((minute) => minute * MINUTE_MS),
      ...COUNTERS.map((name) =>
        starts.map((from) => sumBetween(buckets[name], span, from, from + stepMinutes)),
      ),
    ];
  }, [buckets, nowMinute, span, stepMinutes, steps]);
  return (
    <Panel title={title} aside={`Per ${unit}`}>
      {loaded ? (
        <TimeChart label={`${title}: swipes, likes and matches per ${unit}`} lines={LINES} data={data} />
      ) : (
        <Loading rows={3} />
      )}
    </Panel>
  );
}
