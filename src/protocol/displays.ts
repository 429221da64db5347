import type { Id } from '@/domain/ids';
import { MINUTE_MS } from '@/domain/time';

export const WALL_API = {
  pairing: '/api/matchdeck/displays/pairing',
  approve: '/api/matchdeck/displays/approve',
  token: '/api/matchdeck/displays/token',
  presence: '/api/matchdeck/displays/presence',
  board: '/api/matchdeck/board',
} as const;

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
