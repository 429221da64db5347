import type { Id } from './ids';
import type { Instant } from './time';

export const DECISIONS = ['like', 'pass'] as const;
export const SWIPE_SOURCES = ['desk', 'deck', 'link', 'app', 'import', 'evening'] as const;

export type Decision = (typeof DECISIONS)[number];
export type SwipeSource = (typeof SWIPE_SOURCES)[number];

/** One person's answer about another. */
export interface Swipe {
  id: Id;
  created: Instant;
  swiper: Id;
  target: Id;
  decision: Decision;
  /** When the person answered, which for imported history is before `created`. */
  at: Instant;
  reason: string;
  source: SwipeSource;
  enteredBy: Id;
}
