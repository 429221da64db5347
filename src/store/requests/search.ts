import type { SearchHit } from '@/domain/search';
import { PROFILES_API } from '@/protocol/profiles';
import { useReply } from '@/store/endpoints';

/** The people whom a text finds. The last hits stay until the next arrive, so a list does not flicker. */
export function useHits(
  text: string,
  limit?: number,
): { hits?: SearchHit[]; isNear?: boolean; busy: boolean; problem?: string } {
  const wanted = text.trim();
  const { data, isFetching, error } = useReply(
    PROFILES_API.search,
    { text: wanted, limit },
    { skip: !wanted },
  );
  if (!wanted) return { busy: false };
  return {
    hits: error ? undefined : data?.items,
    isNear: data?.near,
    busy: isFetching,
    problem: error?.message,
  };
}
