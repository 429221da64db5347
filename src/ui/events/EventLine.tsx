import { memo, type ReactNode } from 'react';
import { kindOf, type LogEvent } from '@/domain/event';
import { type Instant, toEpochMs } from '@/domain/time';
import type { Tone } from '@/ui/theme/palette';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone, formatMoment } from '@/ui/time/formats';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Events.module.css';
import { EventSentence } from './EventSentence';
import { adds } from './anonymous';

/** Strokes on a 16 px grid. An icon component in each row would cost a busy feed its frame rate. */
const GLYPHS = {
  heart: 'M8 13.5C4 10.7 2 8.6 2 6.2a3.1 3.1 0 0 1 6-1.1 3.1 3.1 0 0 1 6 1.1c0 2.4-2 4.5-6 7.3z',
  tick: 'm3 8.5 3.2 3.2L13 4.8',
  cross: 'm4.5 4.5 7 7m0-7-7 7',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  pencil: 'm3 13 .7-3L11 2.7 13.3 5 6 12.3z',
};

function markOf(event: LogEvent): [glyph: string, tone: Tone] {
  const kind = kindOf(event);
  if (kind?.change === 'delete') return [GLYPHS.minus, 'danger'];
  if (kind?.collection === 'matches') return [GLYPHS.heart, 'match'];
  if (kind?.collection === 'suggestions') return [GLYPHS.arrow, 'info'];
  if (adds(event, 'likes')) return [GLYPHS.tick, 'good'];
  if (adds(event, 'swipes')) return [GLYPHS.cross, 'neutral'];
  return kind?.change === 'create' ? [GLYPHS.plus, 'accent'] : [GLYPHS.pencil, 'neutral'];
}

export const EVENT_LINE_HEIGHT = 48;

/** `exact` is for looking back, where every line would otherwise say "2 d ago". */
export function EventTime({ at, exact }: { at: Instant; exact?: boolean }): ReactNode {
  const calendar = useCalendar();
  if (!exact) return <RelativeTime at={at} className={styles.time} />;
  return (
    <time className={styles.time} dateTime={at} title={formatMoment(toEpochMs(at), calendar)}>
      {formatInZone(toEpochMs(at), calendar.timeZone, 'MMM D, HH:mm:ss')}
    </time>
  );
}

interface Props {
  event: LogEvent;
  exactTime?: boolean;
}

/** One event in a list: its mark, its sentence and its time. */
export const EventLine = memo(function EventLine({ event, exactTime }: Props): ReactNode {
  const [glyph, tone] = markOf(event);
  return (
    <div className={styles.line} style={{ height: EVENT_LINE_HEIGHT }}>
      <svg className={styles.mark} data-tone={tone} viewBox="0 0 16 16" aria-hidden>
        <path d={glyph} />
      </svg>
      <EventSentence event={event} />
      <EventTime at={event.at} exact={exactTime} />
    </div>
  );
});
