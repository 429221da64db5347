import { DAY_MS } from '@/domain/time';
import type { Line } from '@/ui/chart/chartOptions';
import { COUNTER_LOOKS } from '@/ui/counters';

export const SWIPE_BARS: readonly Line[] = [
  { ...COUNTER_LOOKS.swipes, shape: 'bars', faint: true },
  { ...COUNTER_LOOKS.likes, shape: 'bars' },
];

export type Activity = Record<'times' | 'swipes' | 'likes' | 'matches' | 'profiles', number[]>;

/** Invented counts for the last `days`, with a weekly swell. A day has the same counts in every range. */
export function sampleActivity(days: number): Activity {
  const today = Math.floor(Date.now() / DAY_MS);
  const numbers = Array.from({ length: days }, (_, index) => today - days + 1 + index);
  const around = (usual: number, phase: number): number[] =>
    numbers.map((day) => {
      const swell = 0.22 * Math.sin((day * 2 * Math.PI) / 7) + 0.12 * Math.sin(day * 2.3 + phase);
      return Math.round(usual * (1 + swell));
    });
  return {
    times: numbers.map((day) => day * DAY_MS),
    swipes: around(240, 0),
    likes: around(88, 1),
    matches: around(14, 2),
    profiles: around(7, 4),
  };
}

export const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
