import type { Id } from './ids';
import type { Instant } from './time';

export const SUGGESTION_STATUSES = [
  'proposed',
  'shortlisted',
  'sent',
  'accepted',
  'declined',
  'withdrawn',
] as const;

export type SuggestionStatus = (typeof SUGGESTION_STATUSES)[number];

export const OPEN_SUGGESTION_STATUSES: readonly SuggestionStatus[] = ['proposed', 'shortlisted', 'sent'];

/** One candidate proposed to one customer. */
export interface Suggestion {
  id: Id;
  created: Instant;
  customer: Id;
  /** The customer's profile, copied by the server so that lists and the log can name both people. */
  profile: Id;
  candidate: Id;
  /** The probability of a mutual like; 0 when none was estimated. */
  chance: number;
  reasons: string[];
  proposedBy: Id;
  status: SuggestionStatus;
  /** When it was proposed, which for imported history is before `created`. */
  at: Instant;
}
