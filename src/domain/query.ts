import type { AnyRow, CollectionName } from './collections';

export type Value = string | number | boolean;

/** A field may reach through a relation with a dot: `customer.matchmaker`. */
export type Condition =
  | { field: string; op: '=' | '!=' | '<' | '<=' | '>' | '>='; value: Value }
  | { field: string; op: 'in'; value: readonly Value[] }
  /** The list in `field` includes `value`. With a `key`, the object in `field` has `value` under it. */
  | { field: string; op: 'has'; value: string; key?: string }
  /** `field` names someone whom a search for `value` finds. Only the list route takes it, in a request's body. */
  | { field: string; op: 'finds'; value: string }
  | { anyOf: readonly Condition[] };

/** One page of a server query. Conditions other than `finds` may travel in a URL, so they never hold a name or a contact. */
export interface Query<Name extends CollectionName = CollectionName> {
  collection: Name;
  where?: readonly Condition[];
  /** Fields, each with a leading `-` for descending. Ties fall in the order of creation. */
  sort?: readonly string[];
  page?: number;
  perPage?: number;
  /** Also count the rows that match. It costs a scan, so prefer a counter where there is one. */
  counted?: boolean;
  /** Held for offline use and not on screen, so it is read in batches, and refetched only now and then. */
  background?: boolean;
}

export const is = (field: string, value: Value): Condition => ({ field, op: '=', value });

export const isOneOf = (field: string, value: readonly Value[]): Condition => ({ field, op: 'in', value });

export const isSearch = (condition: Condition): boolean =>
  'anyOf' in condition ? condition.anyOf.some(isSearch) : condition.op === 'finds';

/** True only when the row alone proves the condition. What needs the server to decide is false. */
export function satisfies(row: AnyRow, condition: Condition): boolean {
  if ('anyOf' in condition) return condition.anyOf.some((option) => satisfies(row, option));
  const actual = row[condition.field] as Value | Value[] | undefined;
  if (actual === undefined) return false;
  if (Array.isArray(actual)) return condition.op === 'has' && actual.includes(condition.value);
  switch (condition.op) {
    case '=':
      return actual === condition.value;
    case '!=':
      return actual !== condition.value;
    case '<':
      return actual < condition.value;
    case '<=':
      return actual <= condition.value;
    case '>':
      return actual > condition.value;
    case '>=':
      return actual >= condition.value;
    case 'in':
      return condition.value.includes(actual);
    case 'finds':
      return false;
    case 'has':
      return (
        condition.key !== undefined &&
        Reflect.get(Object(actual) as object, condition.key) === condition.value
      );
  }
}

export const isDescending = (sortKey: string | undefined): boolean => sortKey?.startsWith('-') ?? false;

export const fieldOf = (sortKey: string): string => sortKey.replace(/^-/, '');

/** Whether a new row sorts before an older one, as the server would have it. */
export function sortsBefore(newRow: AnyRow, olderRow: AnyRow, sort: readonly string[]): boolean {
  for (const key of sort) {
    const [ours, theirs] = [newRow[fieldOf(key)] as Value, olderRow[fieldOf(key)] as Value];
    if (ours !== theirs) return isDescending(key) ? ours > theirs : ours < theirs;
  }
  return isDescending(sort[0]);
}
