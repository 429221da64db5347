import type { AnyRow, CollectionName } from './collections';

export type Value = string | number | boolean;

/** A profile's latest call, note, answer or feedback. Only the server knows it. */
export const LAST_CONTACT = 'lastContact';

/** What a condition is about. */
export interface Subject {
  /** May reach through a relation with a dot: `customer.matchmaker`. */
  field: string;
  /** The name of a question in `custom`, or a purpose in `consent`, whose value is `given` or `withdrawn`. */
  key?: string;
  /** How an answer is read, if not as text. One that cannot be read so is unknown. */
  as?: 'number' | 'date' | 'choices';
}

export type Comparison = Subject &
  (
    | { op: '=' | '!=' | '<' | '<=' | '>' | '>='; value: Value }
    | { op: 'in'; value: readonly Value[] }
    /** The list includes `value`, or the answer is `value`. */
    | { op: 'has'; value: string }
    /** The text holds `value`, in whatever case. */
    | { op: 'contains'; value: string }
    /** The field names someone whom a search for `value` finds. */
    | { op: 'finds'; value: string }
    /** The place is at most `value` kilometres away. */
    | { op: 'within'; value: number; of: { lat: number; lon: number } }
    | { op: 'unknown' }
  );

export type Condition = Comparison | { anyOf: readonly Condition[] } | { not: Condition };

/** One page of a server query. Conditions may travel in a URL, so only `finds` and `contains` hold typed text. */
export interface Query<Collection extends CollectionName = CollectionName> {
  collection: Collection;
  where?: readonly Condition[];
  /** Fields, each with a leading `-` for descending. Ties fall in the order of creation. */
  sort?: readonly string[];
  page?: number;
  perPage?: number;
  /** Also count the rows that match. It costs a scan, so prefer a counter where there is one. */
  counted?: boolean;
  /**
   * Held for offline use and not on screen, so it is read in batches, and refetched only now and then.
   * @internal
   */
  background?: boolean;
}

export const is = (field: string, value: Value): Condition => ({ field, op: '=', value });

export const isOneOf = (field: string, value: readonly Value[]): Condition => ({ field, op: 'in', value });

function comparisonsIn(condition: Condition): Comparison[] {
  if ('anyOf' in condition) return condition.anyOf.flatMap(comparisonsIn);
  return 'not' in condition ? comparisonsIn(condition.not) : [condition];
}

/** Whether a change to another collection can change which rows meet it. */
export const readsOtherRows = (condition: Condition): boolean =>
  comparisonsIn(condition).some(
    ({ field, op }) => op === 'finds' || field === LAST_CONTACT || field.includes('.'),
  );

export const isDescending = (sortKey: string | undefined): boolean => sortKey?.startsWith('-') ?? false;

export const fieldOf = (sortKey: string): string => sortKey.replace(/^-/, '');

/** Whether the order would begin with those of whom the field is unknown, which is stored as 0. */
export const startsWithZeros = (sortKey: string): boolean =>
  sortKey === 'heightCm' || sortKey === 'birthYear';

/** The `sortCity` of someone whose city is unknown. */
export const AFTER_EVERY_CITY = '\uffff';

/** The order that would begin with them. */
export const CITIES_DESCENDING = '-sortCity';

/** What a stored value counts as in this order, so that an unknown one comes last in both directions. */
export function sortedAs<Stored>(sortKey: string, value: Stored): Stored | number | string {
  if (value === 0 && startsWithZeros(sortKey)) return Infinity;
  return value === AFTER_EVERY_CITY && sortKey === CITIES_DESCENDING ? '' : value;
}

/** Whether a new row sorts before an older one, as the server would have it. */
export function sortsBefore(newRow: AnyRow, olderRow: AnyRow, sort: readonly string[]): boolean {
  for (const key of sort) {
    const valueIn = (row: AnyRow): Value => sortedAs(key, row[fieldOf(key)] as Value);
    const [ours, theirs] = [valueIn(newRow), valueIn(olderRow)];
    if (ours !== theirs) return isDescending(key) ? ours > theirs : ours < theirs;
  }
  return isDescending(sort[0]);
}
