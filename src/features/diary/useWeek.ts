import { lookedAfterBy } from '@/domain/desk/agenda';
import { DAYS_IN_WEEK, isInDiary } from '@/domain/diary/entries';
import type { Evening } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import { type Condition, is } from '@/domain/query';
import type { Task } from '@/domain/task';
import { addDays, type CalendarDate, type Instant, toEpochMs, toInstant } from '@/domain/time';
import { startOfDay, wallClockMs } from '@/domain/zonedTime';
import { useRows } from '@/store/hooks';
import { useCalendar } from '@/ui/time/calendar';

export const MOST_OF_A_KIND = 500;

/** `day` and `time` are the agency's. A task may have no time. */
export type Entry = { day: CalendarDate; time: string } & (
  { kind: 'task'; row: Task } | { kind: 'date'; row: Match } | { kind: 'evening'; row: Evening }
);

interface Week {
  /** In the order of their time. */
  entries: Entry[];
  isLoading: boolean;
  /** The kinds of which there may be more than `entries` holds, by why. */
  missing: { unreachable: string[]; tooMany: string[] };
}

const between = (field: string, from: string, until: string): Condition[] => [
  { field, op: '>=', value: from },
  { field, op: '<', value: until },
];

export function useWeek(monday: CalendarDate, matchmaker: Id | undefined): Week {
  const { timeZone } = useCalendar();
  const nextMonday = addDays(monday, DAYS_IN_WEEK);
  // A week in which the clocks change is not 168 hours long.
  const during = (field: string): Condition[] =>
    between(field, toInstant(startOfDay(monday, timeZone)), toInstant(startOfDay(nextMonday, timeZone)));
  const perPage = MOST_OF_A_KIND;
  const tasks = useRows({
    collection: 'tasks',
    where: [...between('due', monday, nextMonday), ...(matchmaker ? [is('assignee', matchmaker)] : [])],
    sort: ['due', 'time'],
    perPage,
  });
  const dates = useRows({
    collection: 'matches',
    where: [...during('dateAt'), ...(matchmaker ? [lookedAfterBy(matchmaker)] : [])],
    sort: ['dateAt'],
    perPage,
  });
  const evenings = useRows({
    collection: 'evenings',
    where: during('startsAt'),
    sort: ['startsAt'],
    perPage,
  });

  function onClock(at: Instant): Pick<Entry, 'day' | 'time'> {
    const clock = toInstant(wallClockMs(toEpochMs(at), timeZone));
    return { day: clock.slice(0, 10), time: clock.slice(11, 16) };
  }
  const entries: Entry[] = [
    ...(tasks.rows ?? []).map((row) => ({ kind: 'task' as const, row, day: row.due, time: row.time })),
    ...(dates.rows ?? [])
      .filter((row) => row.dateAt && isInDiary(row))
      .map((row) => ({ kind: 'date' as const, row, ...onClock(row.dateAt) })),
    ...(evenings.rows ?? []).map((row) => ({ kind: 'evening' as const, row, ...onClock(row.startsAt) })),
  ];
  const views = Object.entries({ tasks, dates, evenings });
  return {
    // Tasks without a time come last.
    entries: entries.sort((a, b) => (a.time || '24').localeCompare(b.time || '24')),
    isLoading: views.some(([, { rows, failure }]) => !rows && !failure),
    missing: {
      unreachable: views.flatMap(([name, { failure, isPartial }]) => (failure || isPartial ? name : [])),
      tooMany: views.flatMap(([name, { hasMore }]) => (hasMore ? name : [])),
    },
  };
}
