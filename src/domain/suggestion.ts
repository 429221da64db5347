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

export const isOpen = ({ status }: Pick<Suggestion, 'status'>): boolean =>
  OPEN_SUGGESTION_STATUSES.includes(status);

export const MOST_REASONS = 30;
export const REASON_LENGTH = 300;

/** One candidate proposed to one customer. */
export interface Suggestion {
  id: Id;
  created: Instant;
  customer: Id;
  /** The customer's profile, copied by the server so that lists and the log can name both people. */
  profile: Id;
  candidate: Id;
  /** The probability of a mutual like, and the reasons, as they were when it was proposed. */
  chance: number;
  reasons: string[];
  /** Why it was proposed although it breaks a must. */
  override: string;
  proposedBy: Id;
  status: SuggestionStatus;
  /** When it was proposed, which for imported history is before `created`. */
  at: Instant;
}
