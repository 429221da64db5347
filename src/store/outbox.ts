import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Id } from '@/domain/ids';
import { isWaiting, type OutboxEntry } from '@/domain/outbox';
import type { Write } from '@/domain/write';

/** This account's unconfirmed writes, as the device has them stored. */
export interface OutboxState {
  entries: OutboxEntry[];
  /** Confirmed a moment ago, and still shown over the rows until their events have had time to arrive. */
  sent: Write[];
}

const initialState: OutboxState = { entries: [], sent: [] };

export const outboxSlice = createSlice({
  name: 'outbox',
  initialState,
  reducers: {
    outboxChanged: (outbox, { payload: entries }: PayloadAction<OutboxEntry[]>) => {
      const remaining = new Set(entries.map(({ write }) => write.id));
      const gone = outbox.entries.filter((entry) => isWaiting(entry) && !remaining.has(entry.write.id));
      outbox.sent.push(...gone.map(({ write }) => write));
      outbox.entries = entries;
    },
    sentWritesArrived: (outbox) => {
      if (outbox.sent.length > 0) outbox.sent = [];
    },
    writeWithdrawn: (outbox, { payload: id }: PayloadAction<Id>) => {
      outbox.entries = outbox.entries.filter(({ write }) => write.id !== id);
      outbox.sent = outbox.sent.filter((write) => write.id !== id);
    },
  },
});

export const { outboxChanged, sentWritesArrived, writeWithdrawn } = outboxSlice.actions;
