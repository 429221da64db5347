/** Aborts on Ctrl-C, on SIGTERM and when the terminal closes, in place of ending the process. */
export function abortOnInterruption(): AbortController {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller;
}
