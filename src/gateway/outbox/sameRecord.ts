// A write that waits was made on top of the ones before it. These keep it from conflicting with them.
import type { AnyRow } from '@/domain/collections';
import type { OutboxEntry } from '@/domain/outbox';
import { sameValue } from '@/domain/values';
import type { Write } from '@/domain/write';

const CHANGED_SINCE = 'You have changed this again since. Sending it again replaces your later change.';

type RowWrite = Write & { kind: 'create' | 'update' };

const setsRow = (write: Write): write is RowWrite => write.kind === 'create' || write.kind === 'update';

export const isOnSameRecord = (a: Write, b: Write): boolean =>
  a.kind !== 'action' && b.kind !== 'action' && a.collection === b.collection && a.record === b.record;

/** `later`, expecting what the server made of `saved` instead of what was sent. It may have tidied a value. */
export function rebased(later: Write, saved: Write, row: AnyRow): Write {
  if (later.kind !== 'update' || !setsRow(saved) || !isOnSameRecord(later, saved)) return later;
  const expected = Object.entries(later.expected).map(([field, seen]) => [
    field,
    field in row && sameValue(seen, saved.values[field]) ? row[field] : seen,
  ]);
  return { ...later, record: row.id, expected: Object.fromEntries(expected) as typeof later.expected };
}

/** One write for a refused one and a later edit that builds on it. Undefined if the edit can go by itself. */
export function folded(refused: Write, later: Write): Write | undefined {
  if (later.kind !== 'update' || !setsRow(refused) || !isOnSameRecord(later, refused)) return undefined;
  const fields = Object.keys(later.values);
  // `photos+` and `photos-` add up: the later one does not replace the earlier.
  if (fields.some((field) => /[+-]$/.test(field))) return undefined;
  const values = { ...refused.values, ...later.values };
  if (refused.kind === 'create') return { ...refused, values };
  if (!fields.some((field) => field in refused.values)) return undefined;
  const seenFirst = Object.entries(later.expected).filter(([field]) => !(field in refused.values));
  return { ...refused, values, expected: { ...Object.fromEntries(seenFirst), ...refused.expected } };
}

/** An edit under review whose author has since saved the same field. Its text stays, but the conflict is over. */
export function overtaken(entry: OutboxEntry, saved: Write, row: AnyRow): OutboxEntry {
  const { write, refusal } = entry;
  if (!refusal || write.kind !== 'update' || saved.kind !== 'update') return entry;
  const fields = Object.keys(saved.values).filter((field) => field in write.expected);
  if (fields.length === 0) return entry;
  const now = fields.map((field) => [field, field in row ? row[field] : saved.values[field]] as const);
  const others = Object.entries(refusal.response.data ?? {}).filter(([field]) => !fields.includes(field));
  const message = others.length > 0 ? refusal.message : CHANGED_SINCE;
  return {
    ...entry,
    write: { ...write, expected: { ...write.expected, ...Object.fromEntries(now) } },
    refusal: { ...refusal, message, response: { message, data: Object.fromEntries(others) } },
  };
}
