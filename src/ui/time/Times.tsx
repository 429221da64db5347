import type { ReactNode } from 'react';
import { type CalendarDate, type Instant, toEpochMs } from '@/domain/time';
import { useCalendar } from './calendar';
import { formatDate, formatMoment, formatRelative } from './formats';
import { useClockText } from './useClockText';

export function RelativeTime({ at, className }: { at: Instant; className?: string }): ReactNode {
  const calendar = useCalendar();
  const epochMs = toEpochMs(at);
  const text = useClockText((nowMs) => formatRelative(epochMs, nowMs, calendar));
  return (
    <time
      className={className}
      dateTime={at}
      title={`${formatMoment(epochMs, calendar)} (${calendar.timeZone})`}
    >
      {text}
    </time>
  );
}

export function DateText({ date }: { date: CalendarDate }): ReactNode {
  return <time dateTime={date}>{formatDate(date, useCalendar().dateFormat)}</time>;
}
