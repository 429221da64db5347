// What a guest's phone stores. Where its storage is blocked, full or damaged, the card still works from memory.
import type { Scorecard } from '@/protocol/evenings';
import type { Marks } from './marks';

export interface Kept {
  card?: Scorecard;
  clockOffsetMs: number;
  marks: Marks;
}

export const NOTHING: Kept = { clockOffsetMs: 0, marks: {} };

const keyOf = (secret: string): string => `scorecard/${secret.slice(0, 15)}`;

export function readKept(secret: string): Kept {
  try {
    return { ...NOTHING, ...(JSON.parse(localStorage.getItem(keyOf(secret)) ?? '{}') as Partial<Kept>) };
  } catch {
    return NOTHING;
  }
}

export function writeKept(secret: string, kept: Kept): void {
  try {
    if (kept.card) localStorage.setItem(keyOf(secret), JSON.stringify(kept));
    else localStorage.removeItem(keyOf(secret));
  } catch {
    // Unsent answers then last until the page is closed.
  }
}
