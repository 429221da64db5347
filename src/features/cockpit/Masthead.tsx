import type { ReactNode } from 'react';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';
import { useAppSelector, useNow } from '@/store/hooks';
import { selectAgency, selectIsReplaying } from '@/store/selectors';
import { useCalendar } from '@/ui/time/calendar';
import { dayInWords, formatDuration, formatInZone } from '@/ui/time/formats';
import { useClockText } from '@/ui/time/useClockText';
import { useIsDisplay, useIsPreview } from './audience';
import styles from './Masthead.module.css';

function Clock(): ReactNode {
  const nowMs = useNow(SECOND_MS);
  const calendar = useCalendar();
  const part = (pattern: string): string => formatInZone(nowMs, calendar.timeZone, pattern);
  return (
    <time className={styles.clock} data-testid="clock">
      <span>{part(dayInWords(calendar))}</span> {part('HH:mm')}
    </time>
  );
}

/** A screen asks for the board every minute. One that is older than this has missed two answers. */
const STALE_MS = 2.5 * MINUTE_MS;

/** Staff have the status bar too, but not in full screen. A wall has only this. */
function Freshness({ boardMs }: { boardMs?: number }): ReactNode {
  const { state, heardAt, clockOffsetMs } = useAppSelector((root) => root.connection);
  const isReplaying = useAppSelector(selectIsReplaying);
  const [isDisplay, isPreview] = [useIsDisplay(), useIsPreview()];
  const staleAge = useClockText((nowMs) =>
    boardMs && nowMs - boardMs > STALE_MS ? `some figures ${formatDuration(nowMs - boardMs)} old` : '',
  );
  const isStale = state === 'connected' && staleAge !== '';
  const age = useClockText((nowMs) =>
    heardAt === null ? 'no data yet' : `data ${formatDuration(nowMs - clockOffsetMs - heardAt)} old`,
  );
  if (isReplaying) {
    return (
      <p className={styles.freshness} data-tone="info" data-loud>
        <strong>Replay</strong>
      </p>
    );
  }
  return (
    <p
      className={styles.freshness}
      data-tone={state === 'connected' && !isStale ? 'good' : 'warning'}
      data-loud={state === 'reconnecting' || isStale || undefined}
      data-state={state}
      data-testid={isDisplay && !isPreview ? 'connection-state' : undefined}
    >
      <strong>
        {
          { connecting: 'Connecting', connected: 'Live', reconnecting: 'Not live' }[
            isStale ? 'reconnecting' : state
          ]
        }
      </strong>{' '}
      {isStale ? staleAge : age}
    </p>
  );
}

interface Props {
  heading?: string;
  /** When the server last answered with a board. */
  boardMs?: number;
  children: ReactNode;
}

export function Masthead({ heading, boardMs, children }: Props): ReactNode {
  const agency = useAppSelector(selectAgency);
  const onWall = useIsDisplay();
  const Heading = useIsPreview() ? 'h2' : 'h1';
  return (
    <header className={styles.masthead}>
      <div className={styles.title}>
        {onWall && agency?.name && <strong>{agency.name}</strong>}
        <Heading>{heading || 'Cockpit'}</Heading>
        {onWall && agency?.sample && <span>Sample data</span>}
      </div>
      {children}
      <Freshness boardMs={boardMs} />
      {agency && <Clock />}
    </header>
  );
}
