import type { Id } from './ids';
import type { Instant } from './time';

export const STAGES = [
  'matched',
  'introduced',
  'date set',
  'met',
  'second date',
  'relationship',
  'ended',
] as const;

export type Stage = (typeof STAGES)[number];

/** Two likes. `profileA` is the smaller id, so a pair has one spelling. */
export interface Match {
  id: Id;
  created: Instant;
  profileA: Id;
  profileB: Id;
  stage: Stage;
  /** The time of the later like. */
  at: Instant;
  /** When the two were introduced; empty until then. */
  introducedAt: Instant;
}
