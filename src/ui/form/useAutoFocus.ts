import type { InputRef } from 'antd';
import { type RefObject, useEffect, useRef } from 'react';

/**
 * React's own `autoFocus` acts before a dialog is in the page, which leaves the focus on its close button.
 * This takes the focus then, and gives it back when the dialog goes.
 */
export function useAutoFocus(wanted: boolean | undefined): RefObject<InputRef | null> {
  const input = useRef<InputRef>(null);
  useEffect(() => {
    if (!wanted) return;
    const opener = document.activeElement;
    input.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
  }, [wanted]);
  return input;
}
