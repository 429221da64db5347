import { createContext, use } from 'react';
import type { SearchHit } from '@/domain/search';
import { useThrottled } from '@/ui/live/useThrottled';

export interface Found {
  /** Undefined until there is an answer. */
  hits?: SearchHit[];
  /** Nothing fitted as typed, and the names differ from it by a letter. */
  isNear?: boolean;
  /** The hits may still be those of an earlier text. */
  busy: boolean;
  problem?: string;
}

/** A hook, which must stay the same one while mounted. */
export const PeopleSearchContext = createContext<(text: string, limit?: number) => Found>(() => ({
  hits: [],
  busy: false,
}));

export const NEAR_NAMES = 'Nothing fits exactly. These names differ by one letter.';

export const TYPING_GAP_MS = 150;

/** Follows a text as it is typed. */
export function usePeopleSearch(text: string, limit?: number): Found {
  const useHits = use(PeopleSearchContext);
  const asked = useThrottled(text, TYPING_GAP_MS);
  const found = useHits(asked, limit);
  return text.trim() ? { ...found, busy: found.busy || asked !== text } : { busy: false };
}
