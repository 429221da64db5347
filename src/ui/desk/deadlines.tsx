import type { ReactNode } from 'react';
import { type CalendarDate, daysBetween } from '@/domain/time';
import { formatCount } from '@/ui/numbers';
import { Tag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';

interface Props {
  date: CalendarDate;
  time?: string;
  today: CalendarDate;
}

/** A due date, which turns into a warning when its day comes. */
export function Due({ date, time, today }: Props): ReactNode {
  const late = daysBetween(date, today);
  if (late > 0) return <Tag tone="danger">{formatCount(late, 'day')} overdue</Tag>;
  if (late === 0) return <Tag tone="warning">{time ? `Today at ${time}` : 'Due today'}</Tag>;
  return (
    <span>
      <DateText date={date} />
      {time && ` at ${time}`}
    </span>
  );
}

export function termLeft(termEnd: CalendarDate, today: CalendarDate): string {
  const days = daysBetween(today, termEnd);
  if (days < 0) return `ended ${formatCount(-days, 'day')} ago`;
  return days === 0 ? 'ends today' : `${formatCount(days, 'day')} left`;
}
