import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Instant } from '@/domain/time';
import type { Values } from '@/domain/values';
import type { PendingRewrite } from './rewrite';

/** In the data folder. A restore leaves it in place. */
export const ERASURE_LIST = 'erasures.json';

/** The most ids or people that one request may ask about. */
export const MOST_ASKED = 1000;

export interface DuplicatePair {
  /** `a` is the older profile. */
  a: Id;
  b: Id;
  shares: ('ref' | 'email' | 'phone' | 'name')[];
}

export interface Duplicates {
  /** Those that share the most come first. */
  pairs: DuplicatePair[];
  total: number;
}

export interface MergeRequest {
  survivor: Id;
  twin: Id;
  /** The choices in which the twin's value wins. */
  take?: string[];
}

export type Contacts = Partial<Pick<Profile, 'ref' | 'email' | 'phone'>>;

export interface Erased {
  erased: Id;
  rewrite: PendingRewrite;
}

export interface ErasedPeople {
  /** False when nobody was ever erased, so that there is no need to ask again. */
  any: boolean;
  /** `index` is a place in the list that was sent. */
  found: { index: number; by: keyof Contacts; at: Instant }[];
}

/** All that is held about one person, and nothing that is private to another. */
export interface Dossier {
  agency: string;
  made: Instant;
  profile: Values;
  photos: string[];
  /** The requests whose photo waits for approval. */
  waitingPhotos: Id[];
  /** Their signed contracts: each sale, and the name of its file. */
  contracts: { record: Id; name: string }[];
  sections: { heading: string; rows: Values[] }[];
}
