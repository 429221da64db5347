import { COLLECTIONS } from '@/domain/collections';
import type { ListName } from '@/ui/navigation/links';
import { formatCount } from '@/ui/numbers';

/** `1 match`, `2,000 swipes` */
export const countOf = (count: number, list: ListName): string =>
  formatCount(count, COLLECTIONS[list].noun, list);
