export const MIN_PASSWORD_LENGTH = 8;

/** bcrypt reads no further, and PocketBase refuses what it would cut off. */
export const MAX_PASSWORD_BYTES = 71;

export type Strength = 'Weak' | 'Medium' | 'Strong';

const KINDS = [/[a-z]/, /[A-Z]/, /\d/, /[^a-zA-Z\d]/];
const TRIED_FIRST = /passw[o0]rd|qwert[yz]|letmein|welcome|matchdeck|abcdef|0?123456(7(89?)?)?/gi;
const FEWEST_DIFFERENT = 5;

/** A hint, not a rule: length counts most, and what a guesser tries first counts as one character. */
export function strengthOf(password: string): Strength {
  const characters = [...password.replace(TRIED_FIRST, (common) => common.charAt(0))];
  const { length } = characters;
  const kinds = KINDS.filter((kind) => kind.test(password)).length;
  if (length < MIN_PASSWORD_LENGTH || new Set(characters).size < FEWEST_DIFFERENT) return 'Weak';
  if (length >= 20 || (length >= 16 && kinds >= 2) || (length >= 12 && kinds >= 3)) return 'Strong';
  return length >= 12 || kinds >= 2 ? 'Medium' : 'Weak';
}
