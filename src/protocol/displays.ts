import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { MINUTE_MS } from '@/domain/time';
import { get, post } from './endpoint';

const SECRET_BYTES = 1024;

export const DISPLAYS_API = {
  /** Gives a screen a code to show, and its sign-in once an owner has approved that code. */
  pairing: post<{ secret: string }, PairingOffer | DisplaySignIn>('displays/pairing', 'anyone', SECRET_BYTES),
  /** Gives a paired screen a new sign-in for its secret, and answers 410 when it is not paired. */
  token: post<{ secret: string }, DisplaySignIn>('displays/token', 'anyone', SECRET_BYTES),
  /** Pairs the screen that shows this code. The code may be in any case, with or without separators. */
  approve: post<Approval, { id: Id }>('displays/approve', OWNERS),
  /** Says when each display was last heard from, by its id, since the server started. */
  presence: get<void, Presences>('displays/presence', OWNERS),
};

export interface DisplaySignIn {
  token: string;
  record: { id: Id; collectionId: string; collectionName: string };
}

export const PAIRING = {
  codeLifeMs: 10 * MINUTE_MS,
  wrongGuesses: 10,
  guessWindowMs: 5 * MINUTE_MS,
  waitingPerAddress: 20,
  waitingInAll: 1000,
} as const;

/** The answer to a secret that buys no token. No proxy or captive portal says this by accident. */
export const REVOKED_STATUS = 410;

/** What a screen shows until an owner approves it. */
export interface PairingOffer {
  code: string;
  remainingMs: number;
}

export interface Approval {
  code: string;
  name: string;
}

export interface Presence {
  online: boolean;
  /** In ms since 1970. */
  seenAt: number;
}

/** A display that has not been heard from since the server started is left out. */
export type Presences = Record<Id, Presence>;
