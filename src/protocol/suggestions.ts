import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Consent, Profile } from '@/domain/profile';
import type { Condition } from '@/domain/query';
import type { Assessment } from '@/domain/suggestions/assessment';
import type { Criterion } from '@/domain/suggestions/checks';
import { get, post } from './endpoint';

export const SUGGESTIONS_API = {
  /** Assesses proposing `b` to `a`. The chance of a mutual like is given also when the pair is not eligible. */
  pair: get<{ a: Id; b: Id }, Assessment>('pair', STAFF),
  /** Ranks the best 20 candidates for a person, or up to 100 with `limit`. */
  candidates: get<{ profile: Id; limit?: number }, Ranking>('candidates', STAFF),
  /** Ranks the candidates who also meet the conditions in `where`. */
  filteredCandidates: post<CandidatesRequest, Ranking>('candidates', STAFF),
  /** Shortlists those of up to 100 people who are eligible for a customer. */
  shortlist: post<ShortlistRequest, Shortlisted>('shortlist', EDITORS),
  /**
   * Tops up the open suggestions of 10 customers who are due. Send the reply’s `next` as `after` until it is
   * empty.
   */
  fillQueues: post<{ after: Id }, QueuesFilled>('fill-queues', EDITORS),
  /** Counts the people who fit a prospect both ways, and how many more would without each must. */
  poolCheck: post<Partial<Profile>, PoolCheck>('pool-check', STAFF),
  /**
   * Records consent for 1,000 people who have no decision on record. Send the reply’s `next` as `after`
   * until it is empty.
   */
  consent: post<ConsentRequest, ConsentRecorded>('consent', OWNERS),
  /** Counts the people who have no decision on consent. */
  undecided: post<{ tag?: string }, { profiles: number }>('consent/undecided', STAFF),
};

export const CANDIDATES = { usual: 20, most: 100 } as const;

/** Filling the queues gives each customer who is due this many open suggestions. */
export const QUEUE_LENGTH = 3;

export interface Candidate extends Assessment {
  id: Id;
  /** The open suggestions in which they are the candidate. */
  proposals: number;
}

export interface CandidatesRequest {
  profile: Id;
  /** Conditions on the candidate's profile. They may hold typed text, so they travel in a body. */
  where?: readonly Condition[];
  limit?: number;
}

export interface ShortlistRequest {
  customer: Id;
  candidates: readonly Id[];
}

export interface Shortlisted {
  /** Counting those who were on the shortlist already. */
  shortlisted: Id[];
  leftOut: { candidate: Id; reason: string }[];
}

export interface Ranking {
  /** Best first. */
  items: Candidate[];
  /** Why nobody at all can be proposed to this person. */
  obstacles: string[];
}

/** Long work is done a part a request. `next` is the `after` of the following one, and empty at the end. */
export interface Part {
  next: Id;
}

export interface QueuesFilled extends Part {
  /** Customers who are due and have a short queue, counting those of this part. */
  waiting: number;
  customers: number;
  suggestions: number;
  /** Customers for whom nobody was found. */
  unserved: { id: Id; profile: Id }[];
}

export interface PoolCheck {
  /** Active people who consent to matchmaking and are not on hold. */
  pool: number;
  /** Those of them for whom no must is known to be broken, either way. */
  fits: number;
  /** How many more would fit but for this one must, the prospect's `own` or other people's. Dearest first. */
  costs: { criterion: Criterion; own: boolean; people: number }[];
}

/** Records consent for those who have no decision on record. It never overrules one. */
export interface ConsentRequest {
  purposes: Consent['purpose'][];
  /** Where the proof is: "Sign-up form, 2026". */
  source: string;
  /** Only the profiles with this tag. */
  tag?: string;
  after?: Id;
}

export interface ConsentRecorded extends Part {
  profiles: number;
}
