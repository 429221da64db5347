import { useMemo } from 'react';
import type { Moment } from '@/domain/cockpit/counted';
import { type CalendarDate, MINUTE_MS } from '@/domain/time';
import { dateIn, wallClockMs } from '@/domain/zonedTime';
import { useAppSelector, useNow } from '@/store/hooks';
import { selectTimeZone } from '@/store/selectors';

/** The same object for a whole minute, live or replayed. The UTC reading of `wallMs` is the agency's clock. */
export function useMoment(): Moment & { wallMs: number; today: CalendarDate } {
  const exactMs = useNow(MINUTE_MS);
  const nowMs = exactMs - (exactMs % MINUTE_MS);
  const timeZone = useAppSelector(selectTimeZone);
  return useMemo(
    () => ({ nowMs, timeZone, wallMs: wallClockMs(nowMs, timeZone), today: dateIn(nowMs, timeZone) }),
    [nowMs, timeZone],
  );
}
