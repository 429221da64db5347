import type { Id } from './ids';
import type { MessageDraft } from './messages/message';
import type { Decision } from './swipe';
import type { CalendarDate, Instant } from './time';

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

export const SIDES = ['customer', 'candidate'] as const;

export type Side = (typeof SIDES)[number];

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
  /** Who was asked first. Empty unless it was pitched. While that is the candidate, it stays `shortlisted`. */
  first: Side | '';
  pitchedAt: Instant;
  pitchedBy: Id;
  /** "Why I thought of them", which each side reads on the other's card. */
  whyForCustomer: string;
  whyForCandidate: string;
  /** What staff made of the message that the second side gets after the first one's yes. */
  secondDraft: MessageDraft | null;
  /** Copied from their swipe while the suggestion is under way. */
  candidateAnswer: Decision | '';
  /** The latest of the proposal, the pitch and a yes. */
  waitingSince: Instant;
  remindedAt: Instant;
  /** It was withdrawn because the reminders brought no answer. */
  unanswered: boolean;
  /** Home leaves it out before this day. */
  snoozedUntil: CalendarDate;
}
