import { Popover } from 'antd';
import { type ReactElement, type ReactNode, type RefObject, useRef } from 'react';
import styles from './FilterBar.module.css';

/** On a phone the panel fits on neither side of its button, so flipping it, which is the default, does not help. */
const KEPT_ON_SCREEN = { overflow: { shiftX: true, adjustY: true } };

interface Props {
  label: string;
  placement: 'bottomLeft' | 'bottomRight';
  open: boolean;
  onOpen: (open: boolean) => void;
  content: ReactNode;
  /** The button in `children`, which gets the focus back. */
  button: RefObject<HTMLButtonElement | null>;
  children: ReactElement;
}

/** A small panel under a button, which the keyboard enters at once and leaves with Escape. */
export function Popout({ label, placement, open, onOpen, content, button, children }: Props): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  function enter(): void {
    if (panel.current?.contains(document.activeElement)) return;
    // On a touch screen, a focused box would raise the keyboard over the choices.
    const box =
      matchMedia('(pointer: fine)').matches &&
      panel.current?.querySelector<HTMLElement>('[data-entry] input');
    (box || panel.current)?.focus();
  }
  const framed = (
    <div
      ref={panel}
      role="group"
      aria-label={label}
      tabIndex={-1}
      className={styles.panel}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        onOpen(false);
        button.current?.focus();
      }}
    >
      {content}
    </div>
  );
  return (
    <Popover
      trigger="click"
      placement={placement}
      align={KEPT_ON_SCREEN}
      arrow={false}
      destroyOnHidden
      content={framed}
      open={open}
      onOpenChange={onOpen}
      afterOpenChange={(shown) => shown && enter()}
    >
      {children}
    </Popover>
  );
}
