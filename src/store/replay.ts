import { createSlice, original, type PayloadAction } from '@reduxjs/toolkit';
import type { LogEvent } from '@/domain/event';
import type { Snapshot } from '@/protocol/api';
import { advance, type LogView, viewOf } from './log';

/** A past moment that the screens show in place of the live log, which keeps running underneath. */
export interface Replay {
  /** Null while live. */
  view: LogView | null;
  /** The replayed time, in ms since 1970. */
  nowMs: number;
  /** Counts the jumps in time, so that what a screen derived from the last moment can start afresh. */
  seeks: number;
}

const initialState: Replay = { view: null, nowMs: 0, seeks: 0 };

export const replaySlice = createSlice({
  name: 'replay',
  initialState,
  reducers: {
    replaySought: ({ seeks }, { payload }: PayloadAction<Snapshot>) => ({
      view: viewOf(payload),
      nowMs: payload.now,
      seeks: seeks + 1,
    }),
    replayAdvanced(draft, { payload }: PayloadAction<{ events: LogEvent[]; now: number }>) {
      const replay = original(draft) as Replay;
      return replay.view ? { ...replay, view: advance(replay.view, payload), nowMs: payload.now } : replay;
    },
    replayEnded: (replay) => (replay.view ? { ...initialState, seeks: replay.seeks + 1 } : replay),
  },
});

export const { replaySought, replayAdvanced, replayEnded } = replaySlice.actions;
