import type { ReactNode } from 'react';
import { UnsentWork } from '@/app/device/UnsentWork';
import type { ConnectionState } from '@/store/connection';
import { useAppSelector } from '@/store/hooks';
import { selectAgency, selectIsReplaying } from '@/store/selectors';
import { selectIsPartial, selectTrueAt } from '@/store/windowView';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';
import type { Tone } from '@/ui/theme/palette';
import { formatDuration } from '@/ui/time/formats';
import { useClockText } from '@/ui/time/useClockText';
import styles from './StatusBar.module.css';

const LOOKS: Record<ConnectionState | 'replaying', { label: string; tone: Tone }> = {
  connecting: { label: 'Connecting', tone: 'neutral' },
  connected: { label: 'Live', tone: 'good' },
  reconnecting: { label: 'Reconnecting', tone: 'warning' },
  replaying: { label: 'Replay', tone: 'info' },
};

function StaleNotice(): ReactNode {
  const { state, reason, clockOffsetMs } = useAppSelector((root) => root.connection);
  const heardAt = useAppSelector(selectTrueAt);
  const isPartial = useAppSelector(selectIsPartial);
  const age = useClockText((nowMs) =>
    heardAt === null
      ? 'No data has arrived yet.'
      : `This data is ${formatDuration(nowMs - clockOffsetMs - heardAt)} old.`,
  );
  return (
    <div className={styles.stale} data-state={state} data-testid="stale-notice">
      <Notice tone="warning">
        {/* A screen reader would otherwise read the age out every second. */}
        <strong>Not live.</strong>{' '}
        <data value={heardAt ?? ''} aria-live="off">
          {age}
        </data>{' '}
        {isPartial ? 'Only what is stored on this device is listed.' : reason}
      </Notice>
    </div>
  );
}

/** Whose data this is, and whether it is live. */
export function StatusBar({ start, end }: { start?: ReactNode; end?: ReactNode }): ReactNode {
  const agency = useAppSelector(selectAgency);
  const state = useAppSelector((root) => root.connection.state);
  const shown = useAppSelector(selectIsReplaying) ? 'replaying' : state;
  return (
    <>
      <header className={styles.bar}>
        {start}
        <span className={styles.whose}>
          <span className={styles.agency}>{agency && (agency.name || 'Your agency')}</span>
          {agency?.sample && (
            <span className={styles.sample} title="Everyone here is invented">
              Sample data
            </span>
          )}
        </span>
        <span className={styles.connection} role="status" data-testid="connection-state" data-state={shown}>
          <Tag tone={LOOKS[shown].tone}>{LOOKS[shown].label}</Tag>
        </span>
        <UnsentWork />
        {end}
      </header>
      {state !== 'connected' && <StaleNotice />}
    </>
  );
}
