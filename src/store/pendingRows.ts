// Unconfirmed writes are laid over the server's rows when they are read, and never mixed into them. So a
// refusal needs no undo: the entry goes, and the row underneath shows again.
import { createSelector } from '@reduxjs/toolkit';
import type { AnyRow, CollectionName } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { isWaiting, pendingFileName } from '@/domain/outbox';
import { toInstant } from '@/domain/time';
import type { Values } from '@/domain/values';
import { rowWritesOf, type Write } from '@/domain/write';
import type { RootState } from './state';

/** Each row that a write touches, as it will be. Null for one that is being deleted. */
export type PendingRows = Partial<Record<CollectionName, Map<Id, AnyRow | null>>>;

const NONE: PendingRows = {};

/** What the server will fill in, as far as it can be foreseen: when, and by whom. */
function foreseen(blank: AnyRow, account: Id | undefined): Values {
  const now = toInstant(Date.now());
  const all = { created: now, at: now, author: account, enteredBy: account, proposedBy: account };
  return Object.fromEntries(Object.entries(all).filter(([field]) => field in blank));
}

/** Understands PocketBase's `field+` and `field-`, by which photos are added and removed. */
function withValues(row: AnyRow, write: Write & { kind: 'create' | 'update' }): AnyRow {
  const next = { ...row };
  for (const [key, sent] of Object.entries(write.values)) {
    const field = key.replace(/[+-]$/, '');
    const named = (value: unknown): unknown =>
      value instanceof Blob ? pendingFileName(write, value) : value;
    const items = [sent].flat().map(named);
    const held = [next[field] ?? []].flat();
    if (key.endsWith('+')) next[field] = [...held, ...items];
    else if (key.endsWith('-')) next[field] = held.filter((item) => !items.includes(item));
    else next[field] = Array.isArray(sent) ? items : named(sent);
  }
  return next;
}

/** Adding to a list twice would show a photo twice once its event has arrived. */
const isRepeatable = (write: Write): boolean =>
  !('values' in write && Object.keys(write.values).some((key) => key.endsWith('+')));

export const selectPendingWrites = createSelector(
  (state: RootState) => state.outbox,
  ({ sent, entries }) => [
    ...sent.filter(isRepeatable),
    ...entries.filter(isWaiting).map(({ write }) => write),
  ],
);

export const selectPendingRows = createSelector(
  [
    selectPendingWrites,
    (state: RootState) => state.rows,
    (state: RootState) => state.blanks,
    (state: RootState) => state.session.account?.id,
  ],
  (writes, tables, blanks, account): PendingRows => {
    if (writes.length === 0) return NONE;
    const pending: PendingRows = {};
    for (const write of writes.flatMap(rowWritesOf)) {
      const rows = (pending[write.collection] ??= new Map<Id, AnyRow | null>());
      const row = rows.has(write.record)
        ? rows.get(write.record)
        : tables[write.collection].entities[write.record];
      const blank = blanks[write.collection];
      if (write.kind === 'delete') rows.set(write.record, null);
      else if (write.kind === 'update' && row) rows.set(write.record, withValues(row, write));
      else if (write.kind === 'create' && blank && !row) {
        rows.set(
          write.record,
          withValues({ ...blank, ...foreseen(blank, account), id: write.record }, write),
        );
      }
    }
    return pending;
  },
);
