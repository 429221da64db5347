import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { MessageDraft } from '@/domain/messages/message';
import type { Side, SuggestionStatus } from '@/domain/suggestion';
import type { CalendarDate, Instant } from '@/domain/time';
import { post } from './endpoint';

export const INTRODUCTIONS_API = {
  pitch: post<Pitch, { suggestion: Id }>('pitch', EDITORS),
  remind: post<Step & { suggestion: Id }, { suggestion: Id }>('remind', EDITORS),
  introduce: post<Step & { match: Id }, { match: Id }>('introduce', EDITORS),
  book: post<Booking, { match: Id }>('book', EDITORS),
  callOff: post<DateStep, { match: Id }>('call-off', EDITORS),
  snooze: post<Snooze, { record: Id }>('snooze', EDITORS),
};

/** What staff made of one of a step's messages. */
export interface StepDraft extends MessageDraft {
  kind: string;
  profile: Id;
}

interface Step {
  /** A message without one is mailed in the template's words. */
  drafts?: readonly StepDraft[];
}

export interface Pitch extends Step {
  customer: Id;
  candidate: Id;
  /** Who is asked first: the customer, by default. */
  first?: Side;
  whyForCustomer?: string;
  whyForCandidate?: string;
  /** Why it goes ahead although it breaks a must. */
  override?: string;
  /** The status that its sender saw. A pitch that arrives after a colleague's withdrawal is then refused. */
  seenStatus?: SuggestionStatus | '';
}

export interface DateStep extends Step {
  match: Id;
  /** The time that its sender saw booked. A step that arrives after a colleague has changed it is then refused. */
  seenDateAt?: Instant;
}

export interface Booking extends DateStep {
  dateAt: Instant;
  datePlace?: string;
}

export const SNOOZABLE = ['suggestions', 'matches', 'customers', 'applications'] as const;

export interface Snooze {
  collection: (typeof SNOOZABLE)[number];
  record: Id;
  /** The day on which it is back on Home. Empty for now. */
  until: CalendarDate;
}
