export type Values = Record<string, unknown>;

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
