import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { Room } from '@/domain/evenings/evening';
import { listOf } from '@/domain/text';
import { useAppSelector } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { chime } from './chime';
import { clockText, roundText, useSecondsLeft } from './countdown';
import styles from './RoomScreen.module.css';

/** Rings when a round begins and when its time is up, but not for a screen that is only switched on. */
function useChime(round: number, isUp: boolean): void {
  const heard = useRef({ round, isUp });
  useEffect(() => {
    if (round !== heard.current.round || (isUp && !heard.current.isUp)) chime();
    heard.current = { round, isUp };
  }, [round, isUp]);
}

function Tables({ tables }: Pick<Room, 'tables'>): ReactNode {
  // The grid keeps about the shape of the screen, and its type shrinks with its cells.
  const across = Math.ceil(Math.sqrt(tables.length));
  const shape = { '--across': across, '--upright': Math.ceil(across * 0.55) } as CSSProperties;
  return (
    <ol className={styles.tables} style={shape} aria-label="Tables">
      {tables.map(([table, a, b]) => (
        <li key={table}>
          <small>Table {table}</small>
          <span>
            {Math.min(a, b)} <i>+</i> {Math.max(a, b)}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** What the whole room sees: numbers, and never a name or an answer. */
export default function RoomScreen({ room }: { room: Room }): ReactNode {
  const { state, clockOffsetMs } = useAppSelector((root) => root.connection);
  const agency = useAppSelector(selectAgency);
  const seconds = useSecondsLeft(room, clockOffsetMs);
  const isClosed = room.status === 'closed';
  useChime(room.round, seconds === 0);
  return (
    <div className={styles.room} data-testid="room" onClick={chime}>
      <header>
        <div>
          <p>{agency?.name}</p>
          <h1>{isClosed ? 'Thank you for coming' : roundText(room)}</h1>
        </div>
        <p className={styles.state} data-testid="connection-state" data-state={state}>
          {state !== 'connected' && 'Not live: ask the host'}
        </p>
        {!isClosed && (
          <p className={styles.clock} role="timer" data-ending={seconds <= 30 || undefined}>
            {room.pausedMs > 0 && <small>Paused</small>}
            {seconds > 0 ? clockText(seconds) : 'Time'}
          </p>
        )}
      </header>
      {isClosed ? (
        <p className={styles.farewell}>The cards are closed. You will hear from us soon.</p>
      ) : (
        <Tables tables={room.tables} />
      )}
      {!isClosed && (
        <footer>
          {seconds === 0 && <strong>Please mark your card.</strong>}
          {room.sittingOut.length > 0 && (
            <span>A break for {listOf(room.sittingOut.map(String), 'and')}</span>
          )}
        </footer>
      )}
    </div>
  );
}
