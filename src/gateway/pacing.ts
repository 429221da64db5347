// How often things are tried, repeated and painted.
import {
  animationFrames,
  audit,
  buffer,
  connect,
  defer,
  EMPTY,
  exhaustMap,
  filter,
  ignoreElements,
  merge,
  type MonoTypeOperatorFunction,
  type Observable,
  of,
  type OperatorFunction,
  repeat,
  retry,
  take,
  tap,
  throwError,
  timer,
} from 'rxjs';
import type { Failure } from '@/domain/failure';
import { SECOND_MS } from '@/domain/time';
import { REALTIME } from '@/protocol/constants';
import { isTransient } from './client';

/** The pause after the first, second, … failure in a row. */
export function delayAfter(failures: number): number {
  const delays = REALTIME.reconnectDelaysMs;
  return delays[Math.min(failures, delays.length) - 1] ?? 0;
}

export const retryTransient = <Value>(count: number): MonoTypeOperatorFunction<Value> =>
  retry({
    count,
    delay: (failure: Failure, failures) =>
      isTransient(failure) ? timer(delayAfter(failures)) : throwError(() => failure),
  });

/**
 * One run at a time, starting at least `gapMs` apart. Triggers that come meanwhile are never dropped, as
 * `exhaustMap` would, nor queued, as `concatMap` would: the latest of them gets one more run.
 */
export function oneAtATime<Trigger, Result>(
  run: (trigger: Trigger) => Observable<Result>,
  gapMs: number,
): OperatorFunction<Trigger, Result> {
  return (triggers) =>
    defer(() => {
      let waiting: Trigger[] = [];
      const runLatest = defer(() =>
        merge(...waiting.splice(0).map(run), timer(gapMs).pipe(ignoreElements())),
      );
      return triggers.pipe(
        tap((trigger) => (waiting = [trigger])),
        exhaustMap(() => runLatest.pipe(repeat({ delay: () => (waiting.length > 0 ? of(0) : EMPTY) }))),
      );
    });
}

const COURTESY = { msPerScreen: 2, usualQueueMs: 200, pullsAtOnce: 8, longestMs: 2000 };

/**
 * How long to leave the server to the other screens after a pull. What a pull took beyond the quickest one was
 * spent queueing; resting in proportion keeps that queue short, where a crowd of screens would starve the writer.
 */
export function restAfterPull(screens: number, queuedMs: number): number {
  const crowdingMs = Math.max(queuedMs - COURTESY.usualQueueMs, 0) / COURTESY.pullsAtOnce;
  return Math.min(Math.max(screens - 1, 0) * (COURTESY.msPerScreen + crowdingMs), COURTESY.longestMs);
}

const PAINTING = { frameMs: 16, floodPerSecond: 250, longestRestMs: 250 };

/**
 * In a flood every paint replaces all rows, so a long rest saves work. Short of one it would feed on itself:
 * it gathers more new rows, which take longer to paint, which earns a longer rest.
 */
const REST_PER_OVERRUN = { rush: 2, flood: 6 };

/**
 * Gives the wait for the next frame in which the store may change. A screen whose paints fit their frames takes
 * every frame. One whose paints overrun rests in proportion, which leaves frames free for scrolling and typing.
 */
export function paintPacer(eventsShown: () => number): () => Observable<unknown> {
  let freeAt = 0;
  let last = { endedAt: 0, paintMs: 0, events: 0 };

  function restAfter(paintMs: number): void {
    const paint = { endedAt: performance.now(), paintMs, events: eventsShown() };
    const perSecond = ((paint.events - last.events) * SECOND_MS) / (paint.endedAt - last.endedAt);
    // One slow paint, as when memory is collected, is no sign of a rush.
    const overrunMs = Math.max(Math.min(paintMs, last.paintMs) - PAINTING.frameMs, 0);
    const traffic = perSecond > PAINTING.floodPerSecond ? 'flood' : 'rush';
    freeAt = paint.endedAt + overrunMs * REST_PER_OVERRUN[traffic];
    last = paint;
  }

  function timePaint(): void {
    const startedAt = performance.now();
    freeAt = Infinity;
    // A timer that is set in a frame runs once that frame is painted.
    setTimeout(() => restAfter(performance.now() - startedAt));
  }

  const freeFrames = animationFrames().pipe(filter(() => performance.now() >= freeAt));
  // The timer also serves a hidden tab, which has no frames, and where nothing must pile up.
  return () => merge(freeFrames, timer(PAINTING.longestRestMs)).pipe(take(1), tap(timePaint));
}

/** A dispatch costs by what the store holds, not by what arrives, so all that a frame brings shares one. */
export const perFrame = <Value>(frame: () => Observable<unknown>): OperatorFunction<Value, Value[]> =>
  connect((values: Observable<Value>) =>
    values.pipe(
      buffer(values.pipe(audit(frame))),
      filter((batch) => batch.length > 0),
    ),
  );
