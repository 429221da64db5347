import { type ReactNode, useMemo } from 'react';
import type { CounterName } from '@/domain/counters';
import type { LogEvent } from '@/domain/event';
import { SECOND_MS, toEpochMs } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { selectFeed, selectTimeZone } from '@/store/selectors';
import { BrandImage } from '@/ui/brand/Brand';
import { adds, sentenceOf } from '@/ui/events/sentences';
import { useThrottled } from '@/ui/live/useThrottled';
import type { Tone } from '@/ui/theme/palette';
import { formatInZone } from '@/ui/time/formats';
import styles from './Ticker.module.css';
import { Remark, Tile } from './Tile';
import { useCelebration } from './useCelebration';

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

/** An import is one line, at its newest event. */
function newsIn(feed: readonly LogEvent[]): LogEvent[] {
  const imports = new Set<string>();
  function isNews(event: LogEvent): boolean {
    if (!event.batch) return toneOf(event) !== undefined;
    const isFirst = !imports.has(event.batch);
    imports.add(event.batch);
    return isFirst;
  }
  return feed.filter(isNews).slice(0, LINES);
}

function Celebration(): ReactNode {
  if (!useCelebration()) return null;
  return (
    <div className={styles.celebration} data-testid="celebration">
      <BrandImage />
      <strong>It’s a match</strong>
    </div>
  );
}

/** Anonymous for staff too, whose cockpit may be on a screen that visitors see. */
export function Ticker(): ReactNode {
  const feed = useThrottled(useAppSelector(selectFeed), SECOND_MS);
  const timeZone = useAppSelector(selectTimeZone);
  const news = useMemo(() => newsIn(feed), [feed]);
  const [latest] = news;
  const holdsWholeLog = (feed[feed.length - 1]?.seq ?? 1) === 1;
  return (
    <Tile title="Latest" aside={latest && formatInZone(toEpochMs(latest.at), timeZone, 'ddd HH:mm')}>
      {latest ? (
        <ol className={styles.lines}>
          {news.map((event) => (
            <li key={event.tag} data-tone={event.batch ? 'accent' : toneOf(event)}>
              <span>
                {event.batch ? 'Records were imported' : sentenceOf({ ...event, people: undefined })}
              </span>
            </li>
          ))}
        </ol>
      ) : (
        <Remark>{holdsWholeLog ? 'All is quiet.' : 'The latest changes were desk work.'}</Remark>
      )}
      <Celebration />
    </Tile>
  );
}
