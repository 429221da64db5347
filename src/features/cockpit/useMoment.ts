import { useMemo } from 'react';
import type { Moment } from '@/domain/cockpit/periods';
import { MINUTE_MS } from '@/domain/time';
import { useAppSelector, useNow } from '@/store/hooks';
import { selectTimeZone } from '@/store/selectors';

/** The same object for a whole minute, live or replayed. */
export function useMoment(): Moment {
  const exactMs = useNow(MINUTE_MS);
  const nowMs = exactMs - (exactMs % MINUTE_MS);
  const timeZone = useAppSelector(selectTimeZone);
  return useMemo(() => ({ nowMs, timeZone }), [nowMs, timeZone]);
}
