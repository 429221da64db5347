// What was done about a person. These rows hold ids and nothing else.
import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';

interface Act {
  id: Id;
  created: Instant;
  profile: Id;
  by: Id;
}

/** The profile `twin` is now part of `profile`. */
export type Merge = Act & { twin: Id };

/** Two profiles that look alike were found to be two people. */
export type Distinction = Act & { other: Id };

/** All that is held about the person was downloaded. */
export type Disclosure = Act;

export type Erasure = Act;

export const MERGED = 'merge.created';
export const ERASED = 'erasure.created';
