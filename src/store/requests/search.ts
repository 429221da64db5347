import type { SearchHit } from '@/domain/search';
import { LIBRARY_API, type SearchRequest } from '@/protocol/profiles';
import { api, post } from '@/store/api';

const { useSearchQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    search: build.query<{ items: SearchHit[] }, SearchRequest>({
      query: post(LIBRARY_API.search),
      // Hits are not live, so none is kept to be shown again.
      keepUnusedDataFor: 0,
    }),
  }),
});

/** The people whom a text finds. The last hits stay until the next arrive, so a list does not flicker. */
export function useHits(
  text: string,
  limit?: number,
): { hits?: SearchHit[]; busy: boolean; problem?: string } {
  const wanted = text.trim();
  const { data, isFetching, error } = useSearchQuery({ text: wanted, limit }, { skip: !wanted });
  if (!wanted) return { busy: false };
  return { hits: error ? undefined : data?.items, busy: isFetching, problem: error?.message };
}
