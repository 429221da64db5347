import type { ReactNode } from 'react';
import { minuteOf, QUARTER, sumBetween } from '@/domain/counters';
import { addDays } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';
import { useAppSelector, useToday } from '@/store/hooks';
import { selectActivity, selectTimeZone, selectTotals } from '@/store/selectors';
import { COUNTER_LOOKS } from '@/ui/counters';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import { formatNumber } from '@/ui/numbers';

const COUNTERS = ['suggestions', 'swipes', 'likes', 'matches'] as const;

export function TodaysFigures(): ReactNode {
  const today = useToday();
  const timeZone = useAppSelector(selectTimeZone);
  const quarters = useAppSelector((state) => selectTotals(state) && selectActivity(state)[QUARTER]);
  const midnight = (days: number): number => minuteOf(startOfDay(addDays(today, days), timeZone));
  const [yesterday, start, end] = [midnight(-1), midnight(0), midnight(1)];
  return (
    <FigureRow>
      {COUNTERS.map((name) => (
        <Figure
          key={name}
          {...COUNTER_LOOKS[name]}
          value={quarters ? sumBetween(quarters[name], QUARTER, start, end) : undefined}
          note={
            quarters && `${formatNumber(sumBetween(quarters[name], QUARTER, yesterday, start))} yesterday`
          }
          testId={`today-${name}`}
        />
      ))}
    </FigureRow>
  );
}
