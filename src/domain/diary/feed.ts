import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';

/** A colleague's calendar subscription. Its address holds a secret, of which only a hash is stored. */
export interface DiaryFeed {
  id: Id;
  created: Instant;
  user: Id;
  /** Everyone's diary, and not just their own. */
  everyone: boolean;
}

export const FEED_LIMITS = { daysBack: 30, daysAhead: 366, entriesOfAKind: 500 } as const;
