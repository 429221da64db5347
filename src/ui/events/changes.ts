import type { LogEvent } from '@/domain/event';

interface FieldChange {
  field: string;
  before: unknown;
  after: unknown;
}

/** The event itself says which record and when. */
const BOOKKEEPING = ['id', 'created'];

/** Records say "unknown" with an empty text, 0, an empty list or the point 0, 0. */
export const isUnknown = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).every(isUnknown)
    : value === undefined || value === null || value === '' || value === 0;

/** Each field that the event set, changed or removed. */
export function changesOf({ data, before }: LogEvent): FieldChange[] {
  return Object.keys({ ...before, ...data })
    .map((field) => ({ field, before: before?.[field], after: data?.[field] }))
    .filter((change) => !BOOKKEEPING.includes(change.field))
    .filter((change) => !isUnknown(change.before) || !isUnknown(change.after));
}
