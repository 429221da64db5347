// A replay is a past snapshot moved on by the ordinary events route, so it counts with the same code as live.
import type { Cursor, LogEvent } from '@/domain/event';
import type { Failure } from '@/domain/failure';
import { toEpochMs } from '@/domain/time';
import type { Endpoint } from '@/protocol/endpoint';
import { FEED_API } from '@/protocol/feed';
import { type EventsPage, LOG_API, type Snapshot } from '@/protocol/log';
import { peopleLoaded } from './actions';
import { momentFound, replayAdvanced, replayEnded, replayFailed, replaySkipped } from './replay';
import type { Thunk } from './store';

const STEP_MS = 100;

/** A step that took longer, as in a hidden tab, moves the replay on by no more than this. */
const LONGEST_STEP_MS = 1000;

/** Events fetched and not yet due. They are all that the log holds before `completeUntilMs`. */
interface Ahead {
  events: LogEvent[];
  completeUntilMs: number;
}

const NOTHING_AHEAD: Ahead = { events: [], completeUntilMs: 0 };

/** Seeks and plays as the `replay` slice asks, one request at a time, until it asks for nothing or `signal` ends it. */
export const runReplay =
  (signal: AbortSignal): Thunk<Promise<void>> =>
  async (dispatch, getState, { gateway }) => {
    let ahead = NOTHING_AHEAD;

    async function ask<Request, Reply extends Snapshot | EventsPage>(
      endpoint: Endpoint<Request, Reply>,
      request: Request,
    ): Promise<Reply> {
      const reply = await gateway.call(endpoint, request, signal);
      signal.throwIfAborted();
      dispatch(peopleLoaded(reply.people));
      return reply;
    }

    function snapshotAt(at: number): Promise<Snapshot> {
      ahead = NOTHING_AHEAD;
      return ask(FEED_API.replay, { at });
    }

    async function readAhead(cursor: Cursor): Promise<Ahead> {
      const { seq: after, tag } = ahead.events.at(-1) ?? cursor;
      const { events, head, now, reset } = await ask(LOG_API.events, { after, tag });
      if (reset) return NOTHING_AHEAD;
      const last = events.at(-1);
      const completeUntilMs = last && last.seq < head ? toEpochMs(last.at) : now;
      return { events: [...ahead.events, ...events], completeUntilMs };
    }

    async function playUntil(now: number, cursor: Cursor): Promise<void> {
      if (now >= ahead.completeUntilMs) ahead = await readAhead(cursor);
      // More than a page falls into this step, and a snapshot is cheaper than reading on.
      if (now >= ahead.completeUntilMs) return void dispatch(replaySkipped(await snapshotAt(now)));
      const due = ahead.events.findLastIndex(({ at }) => toEpochMs(at) <= now) + 1;
      dispatch(replayAdvanced({ events: ahead.events.slice(0, due), now }));
      ahead = { ...ahead, events: ahead.events.slice(due) };
    }

    async function step(elapsedMs: number): Promise<void> {
      const { replay, connection } = getState();
      if (replay.soughtMs !== null || !replay.view?.cursor) return;
      const now = replay.nowMs + Math.round(Math.min(elapsedMs, LONGEST_STEP_MS) * replay.speed);
      if (now >= Date.now() + connection.clockOffsetMs) dispatch(replayEnded());
      else await playUntil(now, replay.view.cursor);
    }

    try {
      for (let steppedAt = Date.now(); !signal.aborted;) {
        const { soughtMs, playing } = getState().replay;
        if (soughtMs !== null) {
          dispatch(momentFound({ soughtMs, snapshot: await snapshotAt(soughtMs) }));
          steppedAt = Date.now();
        } else if (playing) {
          await new Promise((resolve) => setTimeout(resolve, STEP_MS));
          const elapsedMs = Date.now() - steppedAt;
          steppedAt += elapsedMs;
          if (!signal.aborted) await step(elapsedMs);
        } else return;
      }
    } catch (failure) {
      if (!signal.aborted) dispatch(replayFailed(failure as Failure));
    }
  };
