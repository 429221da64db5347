import type { Id } from '@/domain/ids';
import type { Lookalike } from '@/domain/search';
import type { Vocabulary } from '@/domain/vocabulary';
import type { Intent } from '@/domain/write';
import { type Belongings, type BulkRequest, LIBRARY_API, type LookalikesRequest } from '@/protocol/profiles';
import { api, post } from '@/store/api';

export { type BulkChange, MOST_BULK_ROWS } from '@/protocol/profiles';

export const { useVocabularyQuery, useLookalikesQuery, useBelongingsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    vocabulary: build.query<Vocabulary, void>({ query: () => ({ path: LIBRARY_API.vocabulary }) }),
    lookalikes: build.query<{ items: Lookalike[] }, LookalikesRequest>({
      query: post(LIBRARY_API.lookalikes),
      keepUnusedDataFor: 0,
    }),
    belongings: build.query<Belongings, readonly Id[]>({
      query: (ids) => post(LIBRARY_API.belongings)({ ids }),
      keepUnusedDataFor: 0,
    }),
  }),
});

export const bulkIntent = (request: BulkRequest): Intent => ({
  kind: 'action',
  path: LIBRARY_API.bulk,
  values: { ...request },
});
