import { SENDERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Swipe } from '@/domain/swipe';
import { BODY_BYTES, post } from './endpoint';

export const INGEST_API = {
  /** Stores up to 1,000 profiles and swipes, all or none. It is safe to send twice. */
  ingest: post<IngestRequest, IngestReply>('ingest', SENDERS, BODY_BYTES.bulk),
};

export interface IngestRequest {
  /** Matched to a stored profile by `id`, else by `ref`. Fields left out keep their values. */
  profiles?: Partial<Profile>[];
  swipes?: (Pick<Swipe, 'swiper' | 'target' | 'decision'> &
    Partial<Pick<Swipe, 'at' | 'reason' | 'source'>>)[];
  /** An id that marks the events of one import, so that the feed can show them as one line. */
  batch?: Id;
}

/** The three add up to the rows sent. */
export interface IngestTally {
  created: number;
  updated: number;
  unchanged: number;
}

export interface IngestReply {
  /** Not for an integration. */
  head?: number;
  /** Why a row (`profiles.3`) or a field (`profiles.3.consent`) was not stored. Such a row counts as unchanged. */
  skipped: Record<string, string>;
  /** `ids` follows the order of the request. It is empty for the ref of someone whom the caller may not change. */
  profiles: IngestTally & { ids: Id[] };
  swipes: IngestTally;
}
