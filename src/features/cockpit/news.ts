// Which events the wall tells of.
import type { CounterName } from '@/domain/counters';
import type { LogEvent } from '@/domain/event';
import { MINUTE_MS } from '@/domain/time';
import { adds } from '@/ui/events/anonymous';
import type { Tone } from '@/ui/theme/palette';

const LINES = 14;

/** What is worth a line, by what it counted. The first that applies gives the tone. */
const NEWS: [CounterName, Tone][] = [
  ['introductions', 'info'],
  ['matches', 'match'],
  ['likes', 'good'],
  ['swipes', 'neutral'],
  ['profiles', 'accent'],
  ['customers', 'accent'],
  ['suggestions', 'accent'],
];

const ALERT_TONES: Record<string, Tone> = { 'alert.raised': 'danger', 'alert.cleared': 'good' };

export const toneOf = (event: LogEvent): Tone | undefined =>
  ALERT_TONES[event.type] ?? NEWS.find(([name]) => adds(event, name))?.[1];

const isPass = (event: LogEvent): boolean => adds(event, 'swipes') && !adds(event, 'likes');

/** An import is one line, at its newest event. */
export function newsIn(feed: readonly LogEvent[], withPasses = true): LogEvent[] {
  const imports = new Set<string>();
  function isNews(event: LogEvent): boolean {
    if (!event.batch) return toneOf(event) !== undefined && (withPasses || !isPass(event));
    const isFirst = !imports.has(event.batch);
    imports.add(event.batch);
    return isFirst;
  }
  return feed.filter(isNews).slice(0, LINES);
}

/** An older match comes from catching up, and is no news. */
const FRESH_MS = 2 * MINUTE_MS;

export const isFreshMatch = ({ counts, batch }: LogEvent, nowMs: number): boolean =>
  !batch &&
  counts.some(
    ([name, minute, by]) => name === 'matches' && by > 0 && nowMs - (minute ?? 0) * MINUTE_MS < FRESH_MS,
  );
