import { OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Lookalike, SearchHit } from '@/domain/search';
import type { Vocabulary } from '@/domain/vocabulary';
import { get, post } from './endpoint';

export const PROFILES_API = {
  orderQuestions: post<{ questions: Id[] }, { ordered: number }>('questions/order', OWNERS),
  // These two are POST, so that what was typed stays out of URLs and request logs.
  /** With `near`, nothing fitted as typed, and the names differ from it by a letter. */
  search: post<SearchRequest, { items: SearchHit[]; near?: true }>('search', STAFF),
  lookalikes: post<LookalikesRequest, { items: Lookalike[] }>('lookalikes', STAFF),
  vocabulary: get<void, Vocabulary>('vocabulary', STAFF),
  belongings: post<{ ids: readonly Id[] }, Belongings>('belongings', OWNERS),
};

export interface SearchRequest {
  text: string;
  limit?: number;
}

/** `id` is the profile being edited, which is not its own duplicate. */
export type LookalikesRequest = Partial<Pick<Profile, 'id' | 'name' | 'email' | 'phone' | 'birthDate'>>;

/** What deleting some profiles would take with it. */
export type Belongings = Record<
  'customers' | 'suggestions' | 'swipes' | 'matches' | 'notes' | 'photos',
  number
>;
