import type { Id } from './ids';
import type { Instant } from './time';
import { type FieldRules, id, text } from './validation/rules';

/** What a matchmaker wrote down about someone. Only staff ever see it. */
export interface Note {
  id: Id;
  created: Instant;
  profile: Id;
  text: string;
  author: Id;
}

export const LONGEST_NOTE = 10_000;

export const NOTE_RULES: FieldRules = { profile: id, text: text(LONGEST_NOTE) };
