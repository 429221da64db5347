// What a calendar feed says. It ends up at a calendar provider, so it holds our own words and card names only:
// a task's title, a place and an evening's name are typed freely, and may hold anyone's full name.
import { cardNameOf, type Named } from '@/domain/cardName';
import { isInDiary } from '@/domain/diary/entries';
import { type DiaryFeed, FEED_LIMITS } from '@/domain/diary/feed';
import type { Id } from '@/domain/ids';
import { DATE_MINUTES } from '@/domain/introductions/dates';
import { oneLine } from '@/domain/messages/template';
import { listOf } from '@/domain/text';
import { addDays, type CalendarDate, type Instant, toEpochMs } from '@/domain/time';
import type { Now } from '@/domain/validation/rules';
import { AMONG_IDS } from '@/server/bulk';
import { agencyTimeZone, fromWallClock, wallClock } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { selectJson } from '@/server/sql';

export interface FeedEntry {
  /** Stays the same when the entry moves. */
  uid: string;
  title: string;
  day: CalendarDate;
  startMs: number;
  minutes: number;
}

const APPOINTMENT_MINUTES = 60;
const EVENING_MINUTES = 180;

const nearToday = (field: string, condition = 'true'): string =>
  `${field} >= {:from} AND ${field} < {:until} AND ${condition}
   ORDER BY abs(julianday(${field}) - julianday({:today})) LIMIT ${FEED_LIMITS.entriesOfAKind}`;

const APPOINTMENTS = nearToday('due', `time != '' AND {:user} IN ('', assignee)`);
const DATES = nearToday(
  'dateAt',
  `({:user} = '' OR EXISTS (SELECT 1 FROM customers WHERE profile IN (profileA, profileB) AND +matchmaker = {:user}))`,
);
const NAMES = `SELECT json_group_object(id, json_object('name', name, 'cardName', cardName)) FROM profiles WHERE id ${AMONG_IDS}`;

/** A time that daylight saving skips is read as the time after the gap. Go would give the one before it in America. */
function startOf(reading: string, timeZone: string): number {
  const guessMs = toEpochMs(fromWallClock(reading, timeZone));
  const earlyMs = toEpochMs(`${reading}Z`) - toEpochMs(`${wallClock(guessMs, timeZone)}Z`);
  return guessMs + Math.max(0, earlyMs);
}

export function feedEntries(app: App, { user, everyone }: DiaryFeed, { today }: Now): FeedEntry[] {
  const timeZone = agencyTimeZone(app);
  const [from, until] = [addDays(today, -FEED_LIMITS.daysBack), addDays(today, FEED_LIMITS.daysAhead)];
  const parameters = { from, until, today, user: everyone ? '' : user };
  const tasks = selectRows(app, 'tasks', APPOINTMENTS, parameters);
  const matches = selectRows(app, 'matches', DATES, parameters).filter(isInDiary);
  const evenings = selectRows(app, 'evenings', nearToday('startsAt'), parameters);

  const people = [
    ...tasks.map(({ profile }) => profile),
    ...matches.flatMap((one) => [one.profileA, one.profileB]),
  ];
  const names = selectJson<Partial<Record<Id, Named>>>(app, NAMES, { ids: JSON.stringify(people) }) ?? {};
  const cardName = (id: Id): string => oneLine(cardNameOf(names[id]));
  const startingAt = (at: Instant): Pick<FeedEntry, 'day' | 'startMs'> => ({
    day: wallClock(toEpochMs(at), timeZone).slice(0, 10),
    startMs: toEpochMs(at),
  });
  return [
    ...tasks.map(({ id, profile, due, time }) => ({
      uid: `task-${id}`,
      title: cardName(profile) ? `Appointment: ${cardName(profile)}` : 'Appointment',
      day: due,
      startMs: startOf(`${due} ${time}:00`, timeZone),
      minutes: APPOINTMENT_MINUTES,
    })),
    ...matches.map(({ id, dateNumber, profileA, profileB, dateAt }) => ({
      uid: `date-${id}-${dateNumber}`,
      title: `Date: ${listOf(
        [profileA, profileB].map((side) => cardName(side) || 'someone'),
        'and',
      )}`,
      ...startingAt(dateAt),
      minutes: DATE_MINUTES,
    })),
    ...evenings.map(({ id, startsAt }) => ({
      uid: `evening-${id}`,
      title: 'Evening',
      ...startingAt(startsAt),
      minutes: EVENING_MINUTES,
    })),
  ];
}
