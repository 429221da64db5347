import type { ReactNode } from 'react';
import { SECOND_MS } from '@/domain/time';
import { useAppSelector, useMay, useNow } from '@/store/hooks';
import { selectAgency, selectIsReplaying } from '@/store/selectors';
import { useCalendar } from '@/ui/time/calendar';
import { dayInWords, formatDuration, formatInZone } from '@/ui/time/formats';
import { useClockText } from '@/ui/time/useClockText';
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

/** Staff have the status bar too, but not in full screen. A wall has only this. */
function Freshness(): ReactNode {
  const { state, heardAt, clockOffsetMs } = useAppSelector((root) => root.connection);
  const isReplaying = useAppSelector(selectIsReplaying);
  const onWall = useMay(['display']);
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
      data-tone={state === 'connected' ? 'good' : 'warning'}
      data-loud={state === 'reconnecting' || undefined}
      data-state={state}
      data-testid={onWall ? 'connection-state' : undefined}
    >
      <strong>{{ connecting: 'Connecting', connected: 'Live', reconnecting: 'Not live' }[state]}</strong>{' '}
      {age}
    </p>
  );
}

export function Masthead({ children }: { children: ReactNode }): ReactNode {
  const agency = useAppSelector(selectAgency);
  const onWall = useMay(['display']);
  return (
    <header className={styles.masthead}>
      <div className={styles.title}>
        {onWall && agency?.name && <strong>{agency.name}</strong>}
        <h1>Cockpit</h1>
        {onWall && agency?.sample && <span>Sample data</span>}
      </div>
      {children}
      <Freshness />
      {agency && <Clock />}
    </header>
  );
}
