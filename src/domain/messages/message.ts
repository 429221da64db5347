import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';
import type { Values } from '@/domain/values';
import type { MergeValues, Template } from './template';

export type MessageStatus = 'waiting' | 'held' | 'sent' | 'failed' | 'cancelled';

/** An entry for the recipient's calendar. A later one with the same `uid` moves it or takes it away. */
export interface Invitation {
  method: 'REQUEST' | 'CANCEL';
  uid: string;
  sequence: number;
  title: string;
  place: string;
  startsAt: Instant;
  minutes: number;
}

/** Which message: its kind, whom it is for, and what its kind needs to know. */
export interface Occasion<Details = Values> {
  kind: string;
  profile: Id;
  /** The other person that it speaks of. Erasing them removes it too. */
  about?: Id;
  /** A member of staff who gets it in the place of `profile`. */
  user?: Id;
  /** Ids, numbers and times only. `linkDays` among them says how long its private link works. */
  details?: Details;
}

/** `subject` and `text` are what is sent, but for the links, which stay merge fields. */
export interface Message extends Required<Occasion>, Template {
  id: Id;
  created: Instant;
  key: string;
  status: MessageStatus;
  /** Someone chose these words. Otherwise they are taken from the template again at the moment of sending. */
  edited: boolean;
  /** Staff passed it on themselves. */
  byHand: boolean;
  invitation: Invitation | null;
  /** The next attempt is not made before this. */
  dueAt: Instant;
  notAfter: Instant;
  sentAt: Instant;
  attempts: number;
  /** Why it is delayed, failed or was cancelled. */
  cause: string;
  /** Who wrote it; empty when the server did. */
  author: Id;
}

export const DELIVERIES = ['mail', 'hand', 'none'] as const;

/** What staff made of a preview. Without words of its own, the template's are sent. */
export interface MessageDraft extends Partial<Template> {
  /** `hand`: they passed it on themselves. `none`: they left it out. */
  delivery?: (typeof DELIVERIES)[number];
}

export interface MessagePreview extends Template {
  email: string;
  phone: string;
  /** Why it cannot be mailed; empty when it can. */
  noMail: string;
  /** Why nothing may be sent to this person at all. */
  barred: string;
  /** The values of fields that `text` still holds, because they are never stored. */
  unstored?: MergeValues;
}

/** What clients see of the agency. `logo` is a path on this server, or empty. */
export interface Brand {
  name: string;
  colour: string;
  logo: string;
}
