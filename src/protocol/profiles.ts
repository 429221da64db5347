import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Values } from '@/domain/write';

export const LIBRARY_API = {
  search: '/api/matchdeck/search',
  lookalikes: '/api/matchdeck/lookalikes',
  vocabulary: '/api/matchdeck/vocabulary',
  belongings: '/api/matchdeck/belongings',
  bulk: '/api/matchdeck/bulk',
} as const;

export const MOST_BULK_ROWS = 500;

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

export type BulkChange = { set: Values } | { addTag: string } | { removeTag: string } | { delete: true };

/** All the rows change, or none does. */
export type BulkRequest = { collection: string; ids: readonly Id[] } & BulkChange;
