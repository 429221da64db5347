import type { Card } from './card';
import type { TypedQuestion } from './customField';
import type { Verdict } from './feedback';
import type { Period } from './hold';
import type { Id } from './ids';
import type { Consent } from './profile';
import type { AskedField } from './requests';
import type { Decision } from './swipe';
import type { CalendarDate, Instant } from './time';

/** `renewable` counts from the expiry. */
export const LINK_DAYS = { usual: 14, longest: 90, renewable: 90 } as const;

export const RENEWALS_A_LINK = 3;

/** Lets one person answer without an account. The server keeps only a hash of its secret. */
export interface PrivateLink {
  id: Id;
  created: Instant;
  profile: Id;
  expiresAt: Instant;
  issuedBy: Id;
}

/** The secret follows a `#`, so no browser sends it to a server or a request log. */
export const linkAddress = (origin: string, secret: string): string => `${origin}/link#${secret}`;

export interface IssuedLink {
  id: Id;
  secret: string;
  /** Where it can be mailed; empty without a mail server or an address. */
  mailTo: string;
}

/** A date that the holder has yet to speak about. */
export interface PastDate {
  match: Id;
  dateNumber: number;
  firstName: string;
}

/** What the holder is asked. A card's id is that of its suggestion. */
export interface LinkView {
  agency: string;
  firstName: string;
  cards: (Card & { id: Id })[];
  dates: PastDate[];
}

/** Someone whom staff have introduced to the holder. What was not released is empty. */
export interface Introduction {
  match: Id;
  firstName: string;
  email: string;
  phone: string;
  /** Only one that is still to come. */
  date: { at: Instant; place: string } | null;
}

export interface ClientStanding {
  /** Null without a running contract that grants any. */
  introductionsLeft: number | null;
  termEnd: CalendarDate;
  paused: boolean;
  /** The hold that is running, or else the next. */
  hold: Period | null;
  pauseNeedsEnd: boolean;
  matchmaker: { name: string; email: string } | null;
}

/** All that a link reveals. */
export interface ClientPage extends LinkView {
  timeZone: string;
  dateFormat: string;
  introductions: Introduction[];
  standing: ClientStanding;
  fields: { name: AskedField; answered: boolean }[];
  questions: (TypedQuestion & { prompt: string; answered: boolean })[];
  /** Their requests that staff have yet to decide. */
  waiting: { pause: boolean; answers: boolean; photos: number };
  roomForPhotos: number;
  /** Those that they can withdraw. */
  consents: Consent['purpose'][];
}

export interface LinkAnswer {
  card: Id;
  decision: Decision;
  reason?: string;
}

export interface LinkFeedback extends Omit<PastDate, 'firstName'> {
  verdict: Verdict;
  comment?: string;
}

export interface LinkPhoto {
  card: Id;
  /** From 0. */
  photo: number;
}
