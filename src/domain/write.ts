import type { CollectionName } from './collections';
import type { Failure } from './failure';
import type { Id } from './ids';

export type Values = Record<string, unknown>;

/** What a user wants changed. */
export type Intent =
  | { kind: 'create'; collection: CollectionName; record: Id; values: Values }
  /** `expected` holds the values that the user saw, so the server can tell a merge from a conflict. */
  | { kind: 'update'; collection: CollectionName; record: Id; values: Values; expected: Values }
  | { kind: 'delete'; collection: CollectionName; record: Id }
  /** A change to several records at once, made by one of our own POST routes. */
  | { kind: 'action'; path: string; values: Values };

/** An intent on its way. The server applies each `id` once, however often it arrives. */
export type Write = Intent & {
  id: Id;
  /** What it does, in the user's words: "Edit Anna Keller". */
  label: string;
};

export const CONFLICT = 'edit_conflict';

/** For each field that someone else changed meanwhile, the value that it has now. */
export function conflictsOf(failure: Failure): Values {
  const conflicts = Object.entries(failure.response.data ?? {}).filter(([, { code }]) => code === CONFLICT);
  return Object.fromEntries(conflicts.map(([field, { params }]) => [field, params?.current]));
}

/** Equality of JSON values, whatever the order of their keys. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameValue((a as Values)[key], (b as Values)[key]))
  );
}

/** The fields of `edited` that differ from `original`, with the values they replace. */
export function changesBetween(original: object, edited: Values): { values: Values; expected: Values } {
  const before = original as Values;
  const fields = Object.keys(edited).filter((field) => !sameValue(before[field], edited[field]));
  return {
    values: Object.fromEntries(fields.map((field) => [field, edited[field]])),
    expected: Object.fromEntries(fields.map((field) => [field, before[field]])),
  };
}
