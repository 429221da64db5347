// When things happen. Every time follows from a seed, so the past, the present and a second start agree on it.
import { Random } from '@/cli/sample/random';
import { DAY_MS, HOUR_MS } from '@/domain/time';
import { fromWallClockMs, wallClockMs } from '@/domain/zonedTime';

/** From `fromMs` up to, but without, `toMs`. */
export interface Span {
  fromMs: number;
  toMs: number;
  timeZone: string;
}

/** The office's hours, on every day of the week. */
const [OPENS, CLOSES] = [9, 19];

/** From midnight: a quieter night, a bump at lunch and a long evening. */
const BY_HOUR = [9, 7, 6, 6, 6, 6, 7, 9, 10, 9, 9, 10, 13, 12, 10, 10, 11, 13, 15, 18, 21, 22, 18, 13];
/** From Sunday, the busiest day. */
const BY_WEEKDAY = [1.25, 1.05, 1, 1, 0.95, 0.85, 0.9];
const WHOLE_DAY = BY_HOUR.reduce((sum, share) => sum + share);

/** Spread evenly over each hour, give or take, so that no screen is still for long. */
function moments({ fromMs, toMs, timeZone }: Span, seed: string, inHour: (clock: Date) => number): number[] {
  const times: number[] = [];
  for (let hourMs = fromMs - (fromMs % HOUR_MS); hourMs < toMs; hourMs += HOUR_MS) {
    const random = new Random(`${seed} ${hourMs}`);
    const expected = inHour(new Date(wallClockMs(hourMs, timeZone)));
    const count = Math.floor(expected * (0.85 + 0.3 * random.next()) + random.next());
    for (let n = 0; n < count; n++) times.push(hourMs + Math.floor(((n + random.next()) / count) * HOUR_MS));
  }
  return times.filter((time) => time >= fromMs && time < toMs);
}

/** When people use the app, oldest first. */
export const appMoments = (span: Span, seed: string, perDayAt: (epochMs: number) => number): number[] =>
  moments(span, seed, (clock) => {
    const share = ((BY_HOUR[clock.getUTCHours()] ?? 0) / WHOLE_DAY) * (BY_WEEKDAY[clock.getUTCDay()] ?? 1);
    return perDayAt(clock.getTime()) * share;
  });

const isOpen = (clock: Date): boolean => clock.getUTCHours() >= OPENS && clock.getUTCHours() < CLOSES;

export const officeMoments = (span: Span, seed: string, perDay: number): number[] =>
  moments(span, seed, (clock) => (isOpen(clock) ? perDay / (CLOSES - OPENS) : 0));

/**
 * When something is done that takes between `least` and `most` days from `sinceMs`, in office hours. What is
 * overdue is done as soon as the span allows.
 */
export function dueAfter(
  { fromMs, timeZone }: Span,
  seed: string,
  sinceMs: number,
  [least, most]: readonly [least: number, most: number],
): number {
  const random = new Random(seed);
  const wantedMs = sinceMs + (least + random.next() * (most - least)) * DAY_MS;
  const hour = OPENS + random.next() * (CLOSES - OPENS);
  function whenOpen(epochMs: number): number {
    const clock = new Date(wallClockMs(epochMs, timeZone));
    if (isOpen(clock)) return epochMs;
    const dayMs = new Date(clock).setUTCHours(clock.getUTCHours() < OPENS ? 0 : 24, 0, 0, 0);
    return fromWallClockMs(dayMs + hour * HOUR_MS, timeZone);
  }
  return Math.floor(whenOpen(Math.max(whenOpen(wantedMs), fromMs)));
}
