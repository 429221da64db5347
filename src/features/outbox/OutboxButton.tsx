import CloudUploadOutlined from '@ant-design/icons/CloudUploadOutlined';
import WarningOutlined from '@ant-design/icons/WarningOutlined';
import { type ReactNode, useId } from 'react';
import { isWaiting } from '@/domain/outbox';
import { useAppSelector } from '@/store/hooks';
import styles from './Outbox.module.css';
import { OutboxPanel } from './OutboxPanel';

/** Counts what is unsent, and opens the list of it. */
export function OutboxButton(): ReactNode {
  const entries = useAppSelector((state) => state.outbox.entries);
  const panelId = useId();
  const waiting = entries.filter(isWaiting);
  const refused = entries.filter((entry) => !isWaiting(entry));
  const counts = [
    refused.length && `${refused.length} to review`,
    waiting.length && `${waiting.length} unsent`,
  ];
  return (
    <>
      <button
        type="button"
        className={styles.badge}
        data-testid="outbox"
        data-tone={refused.length > 0 ? 'danger' : 'warning'}
        popoverTarget={panelId}
      >
        {refused.length > 0 ? <WarningOutlined aria-hidden /> : <CloudUploadOutlined aria-hidden />}
        {counts.filter(Boolean).join(', ')}
      </button>
      <section id={panelId} className={styles.panel} popover="auto" aria-label="Unsent work">
        <OutboxPanel waiting={waiting} refused={refused} />
      </section>
    </>
  );
}
