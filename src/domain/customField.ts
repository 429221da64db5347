import type { Id } from './ids';
import type { Instant } from './time';
import { type FieldRules, listOfValues, text } from './validation/rules';

/** A question of the owner's own. Its answers are in each profile's `custom`, under its name. */
export interface CustomField {
  id: Id;
  created: Instant;
  name: string;
  /** The answers to choose from; empty for free text. */
  options: string[];
}

export const CUSTOM_FIELD_RULES: FieldRules = { name: text(60), options: listOfValues(text(100), 100) };

type Answers = Record<string, string>;

/** Both editors' answers together; undefined when they gave different answers to the same question. */
export function mergeAnswers(seen: Answers, mine: Answers, theirs: Answers): Answers | undefined {
  const changed = Object.keys({ ...seen, ...mine }).filter((name) => mine[name] !== seen[name]);
  if (changed.some((name) => theirs[name] !== seen[name] && theirs[name] !== mine[name])) return undefined;
  return Object.fromEntries([
    ...Object.entries(theirs).filter(([name]) => !changed.includes(name)),
    ...Object.entries(mine).filter(([name]) => changed.includes(name)),
  ]);
}
