import { DAY_MS, HOUR_MS } from '@/domain/time';
import { wallClockMs } from '@/domain/zonedTime';
import type { Random } from './random';

/** From midnight: a quiet night, a bump at lunch and a long evening. */
const BY_HOUR = [5, 2, 1, 0.5, 0.5, 1, 3, 6, 8, 7, 7, 8, 12, 11, 8, 8, 9, 12, 15, 19, 24, 26, 20, 11];
/** From Sunday, the busiest day. */
const BY_WEEKDAY = [1.35, 1.1, 1, 1, 0.95, 0.75, 0.85];
const WHOLE_DAY = BY_HOUR.reduce((sum, share) => sum + share);

interface Period {
  days: number;
  untilMs: number;
  perDay: number;
  timeZone: string;
}

/** When people swiped, oldest first, in an agency that has grown a little. */
export function swipeTimes(random: Random, { days, untilMs, perDay, timeZone }: Period): number[] {
  const fromMs = Math.ceil((untilMs - days * DAY_MS) / HOUR_MS) * HOUR_MS;
  const times: number[] = [];
  for (let hourMs = fromMs; hourMs < untilMs; hourMs += HOUR_MS) {
    const clock = new Date(wallClockMs(hourMs, timeZone));
    const share = ((BY_HOUR[clock.getUTCHours()] ?? 0) / WHOLE_DAY) * (BY_WEEKDAY[clock.getUTCDay()] ?? 1);
    const expected = perDay * share * (0.75 + (0.5 * (hourMs - fromMs)) / (untilMs - fromMs));
    const count = Math.round(random.normal(expected, Math.sqrt(expected)));
    for (let n = 0; n < count; n++) times.push(hourMs + random.integer(0, HOUR_MS - 1));
  }
  return times.filter((time) => time <= untilMs).sort((a, b) => a - b);
}
