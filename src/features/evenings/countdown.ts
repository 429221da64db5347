import { useSyncExternalStore } from 'react';
import { type Countdown, type Evening, timeLeftMs } from '@/domain/evenings/evening';
import { SECOND_MS } from '@/domain/time';

const TICK_MS = 200;

/** Whole seconds left, by the server's clock, which is this far ahead of the device's. */
export function useSecondsLeft(countdown: Countdown, clockOffsetMs: number): number {
  const read = (): number => Math.ceil(timeLeftMs(countdown, Date.now() + clockOffsetMs) / SECOND_MS);
  return useSyncExternalStore(everyTick, read);
}

function everyTick(tick: () => void): () => void {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
}

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const roundText = ({ round, rounds }: Pick<Evening, 'round' | 'rounds'>): string =>
  rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
