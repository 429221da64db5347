// Not the browser's own crypto.subtle, which a tablet on plain HTTP lacks.
import { pbkdf2 } from '@noble/hashes/pbkdf2';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { HandOver } from '@/domain/handOver';
import { type Id, newId } from '@/domain/ids';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';

export const PIN_PATTERN = '\\d{4,8}';

const ROUNDS = 20_000;
const FREE_GUESSES = 3;
const FIRST_WAIT_MS = 15 * SECOND_MS;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;

const hashOf = (pin: string, salt: string): string => bytesToHex(pbkdf2(sha256, pin, salt, { c: ROUNDS }));

export function lock(profile: Id, pin: string): HandOver {
  const salt = newId();
  return { profile, salt, pinHash: hashOf(pin, salt), wrongGuesses: 0, waitUntilMs: 0 };
}

/** The hand-over after a guess: undefined once it is ended. From the third wrong one, each doubles the wait. */
export function afterGuess(handOver: HandOver, pin: string, nowMs: number): HandOver | undefined {
  if (nowMs < handOver.waitUntilMs) return handOver;
  if (hashOf(pin, handOver.salt) === handOver.pinHash) return undefined;
  const wrongGuesses = handOver.wrongGuesses + 1;
  const waitMs = wrongGuesses < FREE_GUESSES ? 0 : FIRST_WAIT_MS * 2 ** (wrongGuesses - FREE_GUESSES);
  return { ...handOver, wrongGuesses, waitUntilMs: nowMs + Math.min(waitMs, LONGEST_WAIT_MS) };
}
