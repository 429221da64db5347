export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;

export type Weekday = (typeof WEEKDAYS)[number];

/** In the agency's time zone. A `to` that is not after `from` is on the next day. */
export interface OpeningHours {
  days: Weekday[];
  /** `HH:mm` */
  from: string;
  to: string;
}

export const USUAL_HOURS: OpeningHours = { days: WEEKDAYS.slice(0, 5), from: '09:00', to: '18:00' };

export const DAY_MINUTES = 24 * 60;

/** The place in `WEEKDAYS` of a minute on the wall clock, counted from 1970, which began on a Thursday. */
export const weekdayAt = (wallMinute: number): number => (Math.floor(wallMinute / DAY_MINUTES) + 3) % 7;

const minutesIn = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** 0.1.0 stored hours without a day, under which no rule could ever be raised. */
export const hoursOrUsual = (stored: OpeningHours | null | undefined): OpeningHours =>
  stored?.days.length ? stored : USUAL_HOURS;

export const NEEDS_A_DAY = 'Choose at least one day.';

const lengthOf = ({ from, to }: OpeningHours): number =>
  (minutesIn(to) - minutesIn(from) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;

/** The most that `minutesOpen` reaches. */
export function longestOpen(hours: OpeningHours): number {
  const lastMinute = (day: number): number =>
    (14 + day) * DAY_MINUTES + minutesIn(hours.from) + lengthOf(hours) - 1;
  return Math.max(...WEEKDAYS.map((_, day) => minutesOpen(hours, lastMinute(day)) ?? 0));
}

/** For how many minutes the agency has been open without a break; undefined while it is closed. */
export function minutesOpen(hours: OpeningHours, wallMinute: number): number | undefined {
  const { days, from } = hours;
  const length = lengthOf(hours);
  const opensAt = (minute: number): boolean => days.some((day) => day === WEEKDAYS[weekdayAt(minute)]);
  let open = (wallMinute - minutesIn(from)) % DAY_MINUTES;
  if (open >= length || !opensAt(wallMinute - open)) return undefined;
  // Days that last round the clock run into each other.
  while (length === DAY_MINUTES && open < 7 * DAY_MINUTES && opensAt(wallMinute - open - DAY_MINUTES))
    open += DAY_MINUTES;
  return open;
}
