import { Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import styles from './Introductions.module.css';

const WIDTHS = { narrow: 520, wide: 920 };

/** The button stays in view under a long preview. */
const SCROLLING = { body: { maxHeight: 'calc(100dvh - 190px)', overflowY: 'auto' } } as const;

interface Props {
  title: string;
  action: string;
  /** Wide enough for the two people side by side. */
  wide?: boolean;
  disabled?: boolean;
  /** Resolves to whether the step was taken, which closes the dialog. */
  onTake: () => Promise<boolean>;
  onClose: () => void;
  children: ReactNode;
}

export function StepDialog({ title, action, wide, disabled, onTake, onClose, children }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);
  async function take(): Promise<void> {
    setBusy(true);
    const isTaken = await onTake();
    setBusy(false);
    if (isTaken) onClose();
  }
  return (
    <Modal
      open
      centered
      title={title}
      width={wide ? WIDTHS.wide : WIDTHS.narrow}
      styles={SCROLLING}
      mask={{ closable: false }}
      okText={action}
      okButtonProps={{ disabled }}
      confirmLoading={isBusy}
      onOk={() => void take()}
      onCancel={onClose}
    >
      <div className={styles.step}>{children}</div>
    </Modal>
  );
}

export const TwoSides = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.sides}>{children}</div>
);

/** What is in it is not asked of the server until it is opened. */
export function Folded(props: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(props.open);
  return (
    <details
      className={styles.folded}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{props.title}</summary>
      {isOpen && <div className={styles.step}>{props.children}</div>}
    </details>
  );
}
