import { useEffect, useRef, useState } from 'react';

/** Follows `value` at once when it is quiet, and at most every `gapMs` when it is not. */
export function useThrottled<Value>(value: Value, gapMs: number): Value {
  const [shown, setShown] = useState(value);
  const dueAt = useRef(0);
  useEffect(() => {
    if (value === shown) return undefined;
    const timer = setTimeout(() => {
      dueAt.current = performance.now() + gapMs;
      setShown(value);
    }, dueAt.current - performance.now());
    return () => clearTimeout(timer);
  }, [value, shown, gapMs]);
  return shown;
}
