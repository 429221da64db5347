import type { CollectionName } from '@/domain/collections';
import { useWindow } from '@/store/hooks';

/** Whether a collection that has no counter holds any row. It asks the server only if `isNeeded`. */
export const useHasRows = (collection: CollectionName, isNeeded = true): boolean =>
  Boolean(useWindow(isNeeded ? { collection, perPage: 1 } : null).ids?.length);
