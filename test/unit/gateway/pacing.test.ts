import { interval } from 'rxjs';
import { paintPacer, perFrame } from '@/gateway/pacing';

const FRAME_MS = 16;

/** The times at which a screen paints, when each paint takes `paintMs` and a value arrives every `gapMs`. */
function paintsWith(paintMs: number, gapMs: number, hasFrames = true) {
  let [busyMs, shown] = [0, 0];
  jest.useFakeTimers({ now: 0, doNotFake: ['performance'] });
  jest.spyOn(performance, 'now').mockImplementation(() => Date.now() + busyMs);
  Object.assign(globalThis, {
    requestAnimationFrame: (paint: (at: number) => void) =>
      hasFrames && setTimeout(() => paint(performance.now()), FRAME_MS - (Date.now() % FRAME_MS)),
    cancelAnimationFrame: clearTimeout,
  });
  const paints: { at: number; values: number[] }[] = [];
  const running = interval(gapMs)
    .pipe(perFrame(paintPacer(() => shown)))
    .subscribe((values) => {
      paints.push({ at: performance.now(), values });
      busyMs += paintMs;
      shown += values.length;
    });
  jest.advanceTimersByTime(2000);
  running.unsubscribe();
  const values = paints.flatMap((paint) => paint.values);
  expect(values).toEqual(values.map((_, index) => index));
  return { paints, gaps: paints.slice(1).map(({ at }, index) => at - paints[index].at) };
}

afterEach(() => jest.restoreAllMocks());

test('a screen that paints quickly takes every frame of a rush', () => {
  expect(new Set(paintsWith(2, 5).gaps)).toEqual(new Set([FRAME_MS + 2]));
});

test('a screen whose paints overrun their frames rests from the second one on', () => {
  const [first, ...later] = paintsWith(40, 10).gaps;
  expect(first).toBe(40 + FRAME_MS);
  expect(new Set(later)).toEqual(new Set([40 + 4 * FRAME_MS]));
});

test('it rests longer in a flood', () => {
  expect(new Set(paintsWith(40, 1).gaps.slice(1))).toEqual(new Set([40 + 10 * FRAME_MS]));
});

test('a trickle is painted one value at a time, however slow the screen', () => {
  expect(paintsWith(40, 190).paints.map(({ values }) => values.length)).toEqual(Array(10).fill(1));
});

test('nothing piles up in a tab that has no frames', () => {
  expect(Math.max(...paintsWith(0, 5, false).gaps)).toBeLessThanOrEqual(255);
});
