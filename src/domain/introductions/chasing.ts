import { DAY_MS } from '@/domain/time';

/** Counted from the day on which the question was mailed. */
export const REMINDER_DAYS = [2, 5] as const;

/** How long the last reminder has to work. */
export const DAYS_TO_ANSWER = 2;

/** By then a reminder would come out of the blue. */
const STALE_DAYS = 14;

/** Automatic messages leave between these hours of the agency's clock. */
export const DAYTIME = { from: 9, to: 20 } as const;

export const isDaytime = (hour: number): boolean => hour >= DAYTIME.from && hour < DAYTIME.to;

/**
 * What is due for a question without an answer. After downtime it gives one reminder, not all that were
 * missed, and nobody is closed before that one has had its time.
 */
export function chaseDue(askedMs: number, remindedMs: number, nowMs: number): 'remind' | 'close' | undefined {
  const reached = REMINDER_DAYS.map((days) => askedMs + days * DAY_MS).filter((dueMs) => dueMs <= nowMs);
  const isRested = nowMs - remindedMs >= DAYS_TO_ANSWER * DAY_MS;
  if (reached.length === 0 || !isRested) return undefined;
  if (nowMs - askedMs >= STALE_DAYS * DAY_MS) return 'close';
  if (remindedMs < Math.max(...reached)) return 'remind';
  return reached.length === REMINDER_DAYS.length ? 'close' : undefined;
}
