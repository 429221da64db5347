import { setTimeout } from 'node:timers/promises';

/** Aborts on Ctrl-C, on SIGTERM and when the terminal closes, in place of ending the process. */
export function abortOnInterruption(): AbortController {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller;
}

/** Ends early, and quietly, when `signal` aborts. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  setTimeout(Math.max(0, ms), undefined, { signal }).catch(() => undefined);
