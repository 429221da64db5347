import { COLLECTIONS } from '@/domain/collections';
import { type Condition, isOneOf } from '@/domain/query';
import type { ListName } from '@/ui/navigation/links';
import { usePeopleSearch } from '@/ui/people/peopleSearch';

/** PocketBase takes a filter of 3,500 characters, and the list's own filters need some of them. */
const MOST_IDS = 80;

interface ListSearch {
  /** The rows that are about someone whom the text finds. */
  found?: Condition;
  waiting: boolean;
  remark?: string;
  problem?: string;
}

/** The text goes to the search route, and only the ids that it finds go into the list's query. */
export function useListSearch(list: ListName, text: string): ListSearch {
  const fields: readonly string[] = COLLECTIONS[list].people;
  const limit = Math.floor(MOST_IDS / fields.length);
  const { hits, problem } = usePeopleSearch(text, limit);
  if (!hits) return { waiting: text.trim() !== '', problem };
  const ids = hits.map(({ id }) => id);
  return {
    found: { anyOf: fields.map((field) => isOneOf(field, ids)) },
    waiting: false,
    remark:
      ids.length === limit ? `Only the first ${limit} people found. Type more to narrow it down.` : undefined,
  };
}
