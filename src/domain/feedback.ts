import type { Id } from './ids';
import type { Instant } from './time';

export const VERDICTS = ['keen', 'unsure', 'not keen'] as const;

export type Verdict = (typeof VERDICTS)[number];

/** What one side said after one date. It is for staff only, and never for the other side. */
export interface Feedback {
  id: Id;
  created: Instant;
  match: Id;
  /** Who said it. */
  profile: Id;
  about: Id;
  dateNumber: number;
  verdict: Verdict;
  comment: string;
  enteredBy: Id;
}
