import type { Card } from './card';
import type { Verdict } from './feedback';
import type { Id } from './ids';
import type { Decision } from './swipe';
import type { Instant } from './time';

export const LINK_DAYS = { usual: 14, longest: 90 } as const;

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

/** All that a link reveals. A card's id is that of its suggestion. */
export interface LinkView {
  agency: string;
  firstName: string;
  cards: (Card & { id: Id })[];
  dates: PastDate[];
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
