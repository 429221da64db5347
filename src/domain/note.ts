import type { Id } from './ids';
import type { Instant } from './time';
import { type FieldRules, id, oneOf, orUnknown, text } from './validation/rules';

const NOTE_KINDS = ['call', 'interview'] as const;

/** What a matchmaker wrote down about someone. Only staff ever see it. */
export interface Note {
  id: Id;
  created: Instant;
  profile: Id;
  /** Empty for a plain note. A call needs no text. */
  kind: (typeof NOTE_KINDS)[number] | '';
  text: string;
  author: Id;
  /** It was imported without a date, so `created` says nothing of when it was written. */
  undated?: boolean;
}

export const LONGEST_NOTE = 10_000;

export const NOTE_RULES: FieldRules = {
  profile: id,
  kind: orUnknown<string>(oneOf(NOTE_KINDS), ''),
  text: text(LONGEST_NOTE),
};
