import { setTimeout as delay } from 'node:timers/promises';
import type { Id } from '@/domain/ids';
import { SECOND_MS } from '@/domain/time';
import type { Asking, Work } from '@/protocol/sender';

const POLL_MS = SECOND_MS;

/** One kind of job: how to get some, do one, and say how it went. */
export interface JobKind<Job, Report> {
  next(asking: Asking): Promise<Work<Job>>;
  perform(job: Job): Promise<Report>;
  report(report: Report): Promise<unknown>;
}

/** The server is starting, or restarting after a restore. */
const isAway = (error: unknown): boolean =>
  ['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'ABORT_ERR'].includes(String((error as { code?: string }).code));

/** Asks for jobs, does them and reports, until the server has none left. Gives the function that wakes it. */
export function startWorker<Job extends { id: Id }, Report>(
  kind: JobKind<Job, Report>,
  signal: AbortSignal,
): () => void {
  const busy = new Set<Id>();
  let timer: NodeJS.Timeout | undefined;
  let isAsking = false;
  let wasWoken = false;
  let lastComplaint = '';

  function complain(error: unknown): void {
    if (isAway(error) || String(error) === lastComplaint) return;
    lastComplaint = String(error);
    console.error(`The sender will try again. ${lastComplaint}`);
  }

  /** A job stays busy until its outcome is recorded, or the server would hand it out again. */
  async function work(job: Job): Promise<void> {
    const outcome = await kind.perform(job);
    while (!signal.aborted) {
      try {
        return void (await kind.report(outcome));
      } catch (error) {
        complain(error);
        await delay(POLL_MS, undefined, { ref: false });
      }
    }
  }

  function begin(job: Job): void {
    busy.add(job.id);
    void work(job)
      .catch((error: unknown) => (complain(error), delay(POLL_MS)))
      .then(() => (busy.delete(job.id), wake()));
  }

  async function ask(): Promise<void> {
    [isAsking, wasWoken] = [true, false];
    const reply = await kind.next({ busy: [...busy] }).catch(complain);
    isAsking = false;
    reply?.jobs.forEach(begin);
    if (wasWoken) wake();
    else if (!reply?.idle) timer = setTimeout(wake, POLL_MS).unref();
  }

  function wake(): void {
    clearTimeout(timer);
    wasWoken = true;
    if (!isAsking && !signal.aborted) void ask();
  }
  return wake;
}
