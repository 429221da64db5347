import { OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Lookalike, SearchHit } from '@/domain/search';
import type { Vocabulary } from '@/domain/vocabulary';
import { get, post } from './endpoint';

export const PROFILES_API = {
  /** Puts the agency’s questions in this order. */
  orderQuestions: post<{ questions: Id[] }, { ordered: number }>('questions/order', OWNERS),
  // These two are POST, so that what was typed stays out of URLs and request logs.
  /**
   * Finds 20 people, or up to 100 with `limit`, by a text of up to 200 characters. With `near`, nothing
   * fitted as typed, and the names differ by a letter.
   */
  search: post<SearchRequest, { items: SearchHit[]; near?: true }>('search', STAFF),
  /** Finds the profiles that share an email, a phone number or a name with this one, leaving out `id`. */
  lookalikes: post<LookalikesRequest, { items: Lookalike[] }>('lookalikes', STAFF),
  /** Gives the tags, cities and custom answers that are in use. */
  vocabulary: get<void, Vocabulary>('vocabulary', STAFF),
  /** Counts what deleting these profiles would remove. */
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
