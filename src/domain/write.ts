import type { CollectionName, Rows } from './collections';
import type { Failure } from './failure';
import type { Id } from './ids';
import { changesBetween, type Values } from './values';

/** What a user wants changed. */
export type Intent =
  | { kind: 'create'; collection: CollectionName; record: Id; values: Values }
  /** `expected` holds the values that the user saw, so the server can tell a merge from a conflict. */
  | { kind: 'update'; collection: CollectionName; record: Id; values: Values; expected: Values }
  | { kind: 'delete'; collection: CollectionName; record: Id }
  /** A change to several records at once, made by one of our own POST routes. */
  | { kind: 'action'; path: string; values: Values; effect?: Effect; creates?: Effect[] };

/** What an action will do to one row. It is not sent: the device shows it until the server has answered. */
interface Effect {
  collection: CollectionName;
  record: Id;
  values: Values;
}

export const withEffect = (action: Intent, collection: CollectionName, record: Id, values: Values): Intent =>
  action.kind === 'action' ? { ...action, effect: { collection, record, values } } : action;

/** The same, for the rows that an action will create. */
export const withCreations = (action: Intent, creates: Effect[]): Intent =>
  action.kind === 'action' ? { ...action, creates } : action;

/** What a write does to rows, as far as the device can foresee it. */
export function rowWritesOf(write: Write): (Write & { kind: 'create' | 'update' | 'delete' })[] {
  if (write.kind !== 'action') return [write];
  const { id, label, effect, creates = [] } = write;
  return [
    ...creates.map((row) => ({ id, label, ...row, kind: 'create' as const })),
    ...(effect ? [{ id, label, ...effect, kind: 'update' as const, expected: {} }] : []),
  ];
}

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

/** An edit of the fields that differ from the row as it was shown. */
export const editOf = <Name extends CollectionName>(
  collection: Name,
  row: Rows[Name],
  edited: Partial<Rows[Name]>,
): Intent => ({
  kind: 'update',
  collection,
  record: row.id,
  ...changesBetween(row, edited),
});
