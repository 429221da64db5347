// An erased person's bytes stay in the database's unused space until the file is written anew. Writes wait meanwhile.
import { HOUR_MS, type Instant, MINUTE_MS } from '@/domain/time';

export const REWRITE = {
  /** A database up to this size takes about a second, so it is rewritten before the erasure answers. */
  atOnceBytes: 64 * 2 ** 20,
  withinMs: HOUR_MS,
  /** After a failure, such as a full disk. Each try holds up writes, so they are not made every minute. */
  retryMs: 15 * MINUTE_MS,
};

export interface PendingRewrite {
  /** How many erased profiles wait for it. With 0, no byte of any is left. */
  erasures: number;
  /** Empty when none waits. */
  dueBy: Instant | '';
  /** Why the last try failed, if it did. */
  failure: string;
}

/** The longer a rewrite has waited, the shorter the pause in writing that it settles for. */
const PAUSES = [
  { afterMs: -Infinity, pauseMs: 5 * MINUTE_MS },
  { afterMs: 30 * MINUTE_MS, pauseMs: MINUTE_MS },
  { afterMs: REWRITE.withinMs - 5 * MINUTE_MS, pauseMs: -Infinity },
];

/** `waitedMs` is the time since the oldest erasure that waits, and `quietMs` that since the last write. */
export const isTimeToRewrite = ({ waitedMs, quietMs }: { waitedMs: number; quietMs: number }): boolean =>
  PAUSES.some(({ afterMs, pauseMs }) => waitedMs >= afterMs && quietMs >= pauseMs);
