import type { CalendarDate } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { useCalendar } from './calendar';
import { useClockText } from './useClockText';

/** Today in the agency's time zone. A component repaints only when the day changes. */
export function useClockDate(): CalendarDate {
  const { timeZone } = useCalendar();
  return useClockText((nowMs) => dateIn(nowMs, timeZone));
}
