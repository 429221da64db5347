import { COLLECTIONS } from '@/domain/collections';
import { type Condition, isOneOf } from '@/domain/query';
import { useThrottled } from '@/ui/live/useThrottled';
import type { ListName } from '@/ui/navigation/links';
import { TYPING_GAP_MS, usePeopleSearch } from '@/ui/people/peopleSearch';

/** PocketBase takes a filter of 3,500 characters, and the list's own filters need some of them. */
const MOST_IDS = 80;

interface ListSearch {
  /** The rows that are about someone whom the text finds. */
  found?: Condition;
  isNear?: boolean;
  waiting: boolean;
  problem?: string;
}

/** A few people go into the list's query by id, so that rows can be placed without the server. Of more, the text does. */
export function useListSearch(list: ListName, text: string): ListSearch {
  const fields: readonly string[] = COLLECTIONS[list].people;
  const limit = Math.floor(MOST_IDS / fields.length);
  const { hits, isNear, problem } = usePeopleSearch(text, limit);
  const value = useThrottled(text.trim(), TYPING_GAP_MS);
  if (!hits) return { waiting: text.trim() !== '', problem };
  const ids = hits.map(({ id }) => id);
  const about = (field: string): Condition =>
    ids.length < limit ? isOneOf(field, ids) : { field, op: 'finds', value };
  return { found: { anyOf: fields.map(about) }, isNear, waiting: false };
}
