// The first start has some 2,000 acts to do. They overlap, so that the server never waits for the next request.
import type { Id } from '@/domain/ids';
import { HOUR_MS } from '@/domain/time';

export interface Act {
  atMs: number;
  /** It is left out unless all these people are free. */
  about: Id[];
  /** It moves the clock itself, so nothing else may run beside it. */
  runsAlone?: true;
  run(): Promise<unknown>;
}

const MOST_AT_ONCE = 3;
/** There is one clock, so an act that is under way can be logged at the time of one that began after it. */
const MOST_APART_MS = 2 * HOUR_MS;

const mayOverlap = (earlier: Act, later: Act): boolean =>
  !earlier.runsAlone &&
  !later.runsAlone &&
  later.atMs - earlier.atMs <= MOST_APART_MS &&
  !earlier.about.some((person) => later.about.includes(person));

/** Begins the acts in the order of their times. Two that concern the same person never overlap. */
export async function performInOrder(
  acts: readonly Act[],
  perform: (act: Act) => Promise<void>,
): Promise<void> {
  const underWay = new Map<Act, Promise<unknown>>();
  const mustWait = (act: Act): boolean =>
    underWay.size >= MOST_AT_ONCE || [...underWay.keys()].some((earlier) => !mayOverlap(earlier, act));
  for (const act of acts.toSorted((a, b) => a.atMs - b.atMs)) {
    while (mustWait(act)) await Promise.race(underWay.values());
    const done = perform(act).then(() => underWay.delete(act));
    underWay.set(act, done);
  }
  await Promise.all(underWay.values());
}
