import { monthStart } from '@/domain/figures/periods';
import { toInstant } from '@/domain/time';

export interface Pace {
  /** How much of the month has gone by, from 0 to 1. */
  elapsed: number;
  /** Above an even pace through the month, or below it when negative. */
  ahead: number;
}

/** `wallMs` is the time whose UTC reading is that of the agency's clock. Only whole units fall due. */
export function paceOf(done: number, target: number, wallMs: number, unit = 1): Pace {
  const today = toInstant(wallMs).slice(0, 10);
  const [first = 0, next = 0] = [0, 1].map((months) => Date.parse(monthStart(today, months)));
  const elapsed = (wallMs - first) / (next - first);
  return { elapsed, ahead: done - Math.floor((target * elapsed) / unit) * unit };
}
