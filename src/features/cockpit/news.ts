// Which events the wall tells of.
import type { CounterName } from '@/domain/counters';
import type { LogEvent } from '@/domain/event';
import { MINUTE_MS } from '@/domain/time';
import { adds, anonymousSentence } from '@/ui/events/anonymous';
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

const toneOf = (event: LogEvent): Tone | undefined =>
  ALERT_TONES[event.type] ?? NEWS.find(([name]) => adds(event, name))?.[1];

const isPass = (event: LogEvent): boolean => adds(event, 'swipes') && !adds(event, 'likes');

export interface NewsLine {
  /** The newest of the events that it tells of. */
  event: LogEvent;
  sentence: string;
  tone: Tone | undefined;
  /** How often it happened in a row. */
  times: number;
}

const lineOf = (event: LogEvent): NewsLine =>
  event.batch
    ? { event, sentence: 'Records were imported', tone: 'accent', times: 1 }
    : { event, sentence: anonymousSentence(event), tone: toneOf(event), times: 1 };

/** An import is one line, at its newest event. So is the same news several times in a row. */
export function newsIn(feed: readonly LogEvent[], withPasses = true): NewsLine[] {
  const imports = new Set<string>();
  function isNews(event: LogEvent): boolean {
    if (!event.batch) return toneOf(event) !== undefined && (withPasses || !isPass(event));
    const isFirst = !imports.has(event.batch);
    imports.add(event.batch);
    return isFirst;
  }
  const lines: NewsLine[] = [];
  for (const line of feed.filter(isNews).map(lineOf)) {
    const above = lines[lines.length - 1];
    if (above?.sentence === line.sentence) above.times += 1;
    else lines.push(line);
  }
  return lines.slice(0, LINES);
}

/** An older match comes from catching up, and is no news. */
const FRESH_MS = 2 * MINUTE_MS;

export const isFreshMatch = ({ counts, batch }: LogEvent, nowMs: number): boolean =>
  !batch &&
  counts.some(
    ([name, minute, by]) => name === 'matches' && by > 0 && nowMs - (minute ?? 0) * MINUTE_MS < FRESH_MS,
  );
