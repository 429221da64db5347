import type { Id } from './ids';
import type { Instant } from './time';
import { type FieldRules, listOfValues, text } from './validation/rules';

/** A list's filters, sort and columns under a name, shared by all staff. */
export interface SavedView {
  id: Id;
  created: Instant;
  list: string;
  name: string;
  /** The query part of the list's URL. */
  parameters: string;
  columns: string[];
}

export const SAVED_VIEW_RULES: FieldRules = {
  list: text(30),
  name: text(60),
  parameters: text(2000),
  columns: listOfValues(text(220), 150),
};
