import { type DOMAttributes, useCallback, useEffect, useMemo, useRef, useState } from 'react';

/** A pointer that has rested this long was left there, and must not keep a live screen still. */
const ABANDONED_MS = 10_000;

/** Whether someone is pointing at or tabbing through the element that gets these handlers. */
export function useAttention(): [
  attended: boolean,
  handlers: DOMAttributes<HTMLElement>,
  release: () => void,
] {
  const [attended, setAttended] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const leave = useCallback(() => setAttended(false), []);
  const handlers = useMemo(() => {
    const attend = (): void => {
      setAttended(true);
      clearTimeout(timer.current);
      timer.current = setTimeout(leave, ABANDONED_MS);
    };
    return { onPointerMove: attend, onPointerDown: attend, onKeyUp: attend, onPointerLeave: leave };
  }, [leave]);
  return [attended, handlers, leave];
}
