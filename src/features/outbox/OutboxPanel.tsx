import type { ReactNode } from 'react';
import type { OutboxEntry } from '@/domain/outbox';
import { toInstant } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Outbox.module.css';
import { RefusedWrite } from './RefusedWrite';

export function OutboxPanel({ waiting, refused }: Record<'waiting' | 'refused', OutboxEntry[]>): ReactNode {
  const { state, clockOffsetMs } = useAppSelector((root) => root.connection);
  return (
    <>
      {refused.length > 0 && (
        <div className={styles.group}>
          <h2>To review</h2>
          <p>The server did not accept these. What you typed is all here.</p>
          {refused.map(
            ({ write, refusal }) =>
              refusal && <RefusedWrite key={write.id} write={write} refusal={refusal} />,
          )}
        </div>
      )}
      {waiting.length > 0 && (
        <div className={styles.group}>
          <h2>Unsent</h2>
          <p>
            Stored on this device.{' '}
            {state === 'connected'
              ? 'They are being sent, in this order.'
              : 'They go, in this order, when the server is back.'}
          </p>
          <ol className={styles.waiting}>
            {waiting.map(({ write, queuedAt }) => (
              <li key={write.id}>
                <span>{write.label}</span>
                <RelativeTime at={toInstant(queuedAt + clockOffsetMs)} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
