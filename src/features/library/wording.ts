import { COLLECTIONS } from '@/domain/collections';
import type { ListName } from '@/ui/navigation/links';
import { formatNumber } from '@/ui/numbers';

/** `1 match`, `2,000 swipes` */
export const countOf = (count: number, list: ListName): string =>
  `${formatNumber(count)} ${count === 1 ? COLLECTIONS[list].noun : list}`;
