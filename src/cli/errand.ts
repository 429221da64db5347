// The program that does one errand for the server. Someone waits for it, so it loads only what that errand needs.
import { json } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { seatRound } from '@/domain/evenings/seating';
import { SECOND_MS } from '@/domain/time';
import type { Errand, ErrandOutcome, Errands } from '@/protocol/errands';

type Work<Kind extends keyof Errands> = (...values: Errand<Kind>['values']) => Promise<ErrandOutcome<Kind>>;

const SEATING_LIMIT_MS = 30 * SECOND_MS;

/** A timer could not interrupt work that never yields. */
const withinTime = <Result>(timeout: number, work: () => Result): Result =>
  runInNewContext('work()', { work }, { timeout }) as Result;

const WORK: { [Kind in keyof Errands]: Work<Kind> } = {
  async mail(smtp, message) {
    const { sendMail } = await import('@/sender/smtp');
    return { failure: (await sendMail(smtp, message))?.cause };
  },
  async prepareRestore(folder, zip) {
    const { prepareRestore } = await import('@/cli/restore/prepare');
    return { failure: await prepareRestore(folder, zip) };
  },
  seatRound: (...values) =>
    Promise.resolve({ result: withinTime(SEATING_LIMIT_MS, () => seatRound(...values)) }),
};

const run = <Kind extends keyof Errands>({ kind, values }: Errand<Kind>): Promise<ErrandOutcome<Kind>> =>
  WORK[kind](...values);

void json(process.stdin)
  .then((errand) => run(errand as Errand))
  .catch((error: unknown): ErrandOutcome => ({ failure: (error as Error).message }))
  .then((outcome) => console.log(JSON.stringify(outcome)));
