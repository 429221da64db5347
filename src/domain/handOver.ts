import type { Id } from './ids';

/** This device is in a customer's hands, and shows only their cards until staff enter the PIN. */
export interface HandOver {
  profile: Id;
  salt: string;
  pinHash: string;
  wrongGuesses: number;
  /** No guess is heard before this, in ms since 1970. */
  waitUntilMs: number;
}
