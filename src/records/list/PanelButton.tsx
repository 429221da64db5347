import { Button, Popover } from 'antd';
import { type ReactNode, useRef, useState } from 'react';
import styles from './FilterBar.module.css';

/** On a phone the panel fits on neither side of its button, so flipping it, which is the default, does not help. */
const KEPT_ON_SCREEN = { overflow: { shiftX: true, adjustY: true } };

interface Props {
  label: string;
  icon: ReactNode;
  children: (close: () => void) => ReactNode;
}

/** A button with a small panel under it, which the keyboard enters at once and leaves with Escape. */
export function PanelButton({ label, icon, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const content = (
    <div
      ref={panel}
      role="group"
      aria-label={label}
      tabIndex={-1}
      className={styles.panel}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        setOpen(false);
        button.current?.focus();
      }}
    >
      {children(() => setOpen(false))}
    </div>
  );
  return (
    <Popover
      trigger="click"
      placement="bottomRight"
      align={KEPT_ON_SCREEN}
      arrow={false}
      destroyOnHidden
      content={content}
      open={open}
      onOpenChange={setOpen}
      afterOpenChange={(shown) =>
        shown && !panel.current?.contains(document.activeElement) && panel.current?.focus()
      }
    >
      <Button ref={button} aria-label={label} aria-expanded={open} icon={icon}>
        <span className={styles.wording}>{label}</span>
      </Button>
    </Popover>
  );
}
