import { EDITORS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { MessageDraft } from '@/domain/messages/message';
import type { Side, SuggestionStatus } from '@/domain/suggestion';
import type { CalendarDate, Instant } from '@/domain/time';
import { get, post } from './endpoint';

export const INTRODUCTIONS_API = {
  /**
   * Proposes a candidate to a customer, which is the id of a contract, and writes to the one who is asked
   * first.
   */
  pitch: post<Pitch, { suggestion: Id }>('pitch', EDITORS),
  /** Asks again whoever has yet to answer a pitch. A repeat within an hour sends nothing. */
  remind: post<Step & { suggestion: Id }, { suggestion: Id }>('remind', EDITORS),
  /** Sends the two people of a match each other’s contacts. */
  introduce: post<Step & { match: Id }, { match: Id }>('introduce', EDITORS),
  /** Books or moves a date, and sends both a calendar invitation. */
  book: post<Booking, { match: Id }>('book', EDITORS),
  /** Calls a date off, and sends both a cancellation. */
  callOff: post<DateStep, { match: Id }>('call-off', EDITORS),
  /** Lists the booked dates that cannot go ahead, and have yet to be called off. */
  blockedDates: get<void, { dates: BlockedDate[] }>('dates/blocked', STAFF),
  /** Hides a line on Home until a day. */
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

export interface BlockedDate {
  match: Id;
  reason: string;
}

export const SNOOZABLE = ['suggestions', 'matches', 'customers', 'applications'] as const;

export interface Snooze {
  collection: (typeof SNOOZABLE)[number];
  record: Id;
  /** The day on which it is back on Home. Empty for now. */
  until: CalendarDate;
}
