import { COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { CHANGES, eventType, kindOf } from '@/domain/event';
import { formatCount } from '@/ui/numbers';
import { fieldWords } from '@/ui/events/fieldWords';

/** The busiest come first, where the eye starts. */
const FIRST: readonly CollectionName[] = ['matches', 'swipes', 'suggestions', 'profiles', 'customers'];

export const FILTERABLE = [...new Set([...FIRST, ...COLLECTION_NAMES])];

export const typesOf = (collection: CollectionName): string[] =>
  CHANGES.map((change) => eventType(collection, change));

/** `12,000 swipes created` */
export function countedType(type: string, count: number): string {
  const [noun = '', verb = ''] = type.split('.').map(fieldWords);
  const collection = kindOf({ type })?.collection;
  // A collection is named by its noun's plural, unless it has a name of its own, as the ledger has.
  const plural = collection?.startsWith(noun) ? collection : undefined;
  return `${formatCount(count, noun, plural)} ${verb}`;
}
