import type { ReactNode } from 'react';
import { type Instant, toEpochMs } from '@/domain/time';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';

/** In the agency's time zone, wherever the screen is. */
export function BookedTime({ at }: { at: Instant }): ReactNode {
  const { timeZone, dateFormat } = useCalendar();
  return (
    <time dateTime={at} title={timeZone}>
      {formatInZone(toEpochMs(at), timeZone, `ddd ${dateFormat} HH:mm`)}
    </time>
  );
}
