import { Button, Modal, Progress } from 'antd';
import type { ReactNode } from 'react';
import { Notice } from '@/ui/states/Notice';
import styles from './Suggestions.module.css';
import type { Parts } from './useParts';

interface Props {
  title: string;
  work: Parts<unknown>;
  /** The share that is done. */
  done: number;
  startLabel: string;
  canStart?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Starts long work, shows how far it is, and lets it be stopped. */
export function PartsDialog({
  title,
  work,
  done,
  startLabel,
  canStart = true,
  onClose,
  children,
}: Props): ReactNode {
  const footer = {
    idle: (
      <>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="primary" disabled={!canStart} onClick={work.start}>
          {startLabel}
        </Button>
      </>
    ),
    running: <Button onClick={work.stop}>Stop</Button>,
    ended: <Button onClick={onClose}>Done</Button>,
  }[work.state];
  return (
    <Modal open title={title} footer={footer} onCancel={onClose}>
      <div className={styles.stack}>
        {children}
        {work.state === 'running' && <Progress aria-label="Progress" percent={Math.round(100 * done)} />}
        {work.problem && <Notice tone="danger">{work.problem}</Notice>}
      </div>
    </Modal>
  );
}
