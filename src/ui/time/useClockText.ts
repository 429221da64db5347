import { useSyncExternalStore } from 'react';
import { SECOND_MS } from '@/domain/time';
import { useCalendar } from './calendar';

const listeners = new Set<() => void>();
let ticker: ReturnType<typeof setInterval> | undefined;

function onEachSecond(listener: () => void): () => void {
  if (listeners.size === 0) ticker = setInterval(() => listeners.forEach((tell) => tell()), SECOND_MS);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(ticker);
  };
}

/** Text that depends on the time. All of it shares one timer, and a component repaints only when its text changes. */
export function useClockText(textAt: (nowMs: number) => string): string {
  const { clockOffsetMs } = useCalendar();
  return useSyncExternalStore(onEachSecond, () => textAt(Date.now() + clockOffsetMs));
}
