import { useLayoutEffect, useRef } from 'react';

/** Follows `value`, except that while `held` it stays what was last on screen. */
export function useHeld<Value>(value: Value, held: boolean | ((kept: Value) => boolean)): Value {
  const kept = useRef(value);
  const shown = (typeof held === 'function' ? held(kept.current) : held) ? kept.current : value;
  useLayoutEffect(() => {
    kept.current = shown;
  });
  return shown;
}
