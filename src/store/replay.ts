import { createSlice, original, type PayloadAction } from '@reduxjs/toolkit';
import type { LogEvent } from '@/domain/event';
import { type Failure, isOutage } from '@/domain/failure';
import type { Snapshot } from '@/protocol/log';
import { eventsPulled, snapshotTaken } from './actions';
import { advance, type LogView, viewOf } from './log';

export const REPLAY_SPEEDS = [1, 10, 60, 300, 1000] as const;

/** A past moment that the screens show in place of the live log, which keeps running underneath. */
export interface Replay {
  /** Null while live. */
  view: LogView | null;
  /** The time of `view`, in ms since 1970. */
  nowMs: number;
  /** A time that was asked for and is not shown yet. */
  soughtMs: number | null;
  /** Counts the jumps in time, so that what a screen derived from the last moment can start afresh. */
  seeks: number;
  playing: boolean;
  speed: number;
  failure?: Failure;
  /** The time that was being sought when `failure` came. */
  missedMs?: number | null;
}

const initialState: Replay = { view: null, nowMs: 0, soughtMs: null, seeks: 0, playing: false, speed: 10 };

export const replaySlice = createSlice({
  name: 'replay',
  initialState,
  reducers: {
    momentSought(replay, { payload }: PayloadAction<number>) {
      replay.soughtMs = payload;
      replay.failure = undefined;
    },
    momentFound(replay, { payload }: PayloadAction<{ soughtMs: number; snapshot: Snapshot }>) {
      if (replay.soughtMs === null) return;
      // A drag may have moved on meanwhile; this moment is shown until the next one arrives.
      if (replay.soughtMs === payload.soughtMs) replay.soughtMs = null;
      replay.view = viewOf(payload.snapshot);
      replay.nowMs = payload.snapshot.now;
      replay.seeks += 1;
    },
    replayAdvanced(draft, { payload }: PayloadAction<{ events: LogEvent[]; now: number }>) {
      const replay = original(draft) as Replay;
      return replay.view ? { ...replay, view: advance(replay.view, payload), nowMs: payload.now } : replay;
    },
    replaySkipped(replay, { payload }: PayloadAction<Snapshot>) {
      if (!replay.view) return;
      replay.view = viewOf(payload);
      replay.nowMs = payload.now;
    },
    playingSet(replay, { payload }: PayloadAction<boolean>) {
      replay.playing = payload;
      replay.failure = undefined;
    },
    speedSet(replay, { payload }: PayloadAction<number>) {
      replay.speed = payload;
    },
    replayFailed(replay, { payload }: PayloadAction<Failure>) {
      Object.assign(replay, { failure: payload, playing: false, soughtMs: null, missedMs: replay.soughtMs });
    },
    replayEnded: ({ view, seeks, speed }) => ({ ...initialState, speed, seeks: view ? seeks + 1 : seeks }),
  },
  extraReducers: (on) =>
    on
      // The moment is fetched again, since its events may have been blanked.
      .addCase(snapshotTaken, (replay) => {
        if (replay.view) replay.soughtMs ??= replay.nowMs;
      })
      // The server is back, so a seek that an outage broke off goes on.
      .addCase(eventsPulled, (replay) => {
        if (!replay.failure || !isOutage(replay.failure)) return;
        replay.failure = undefined;
        replay.soughtMs ??= replay.missedMs ?? null;
      }),
});

export const {
  momentSought,
  momentFound,
  replayAdvanced,
  replaySkipped,
  playingSet,
  speedSet,
  replayFailed,
  replayEnded,
} = replaySlice.actions;
