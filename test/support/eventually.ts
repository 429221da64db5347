import { setTimeout as pause } from 'node:timers/promises';

/** Repeats `check` until it stops throwing. The limit only ends a test that has already failed. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  limitMs = 45_000,
): Promise<Result> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
