import { type AnyRow, type CollectionName, COLLECTIONS } from '@/domain/collections';
import { type Bucket, COUNTER_NAMES, type CounterName } from '@/domain/counters';
import { sameValue } from '@/domain/values';
import { bucketName, type Replay } from './replay';

const ADDED_BY_THE_API = ['collectionId', 'collectionName'];

/** The rows that each total counts. */
const COUNTED: Record<CounterName, [CollectionName, ((row: AnyRow) => unknown)?]> = {
  profiles: ['profiles'],
  customers: ['customers'],
  suggestions: ['suggestions'],
  swipes: ['swipes'],
  likes: ['swipes', (swipe) => swipe.decision === 'like'],
  matches: ['matches'],
  introductions: ['matches', (match) => match.introducedAt],
  meetings: ['matches', (match) => match.metAt],
  relationships: ['matches', (match) => match.stage === 'relationship'],
};

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).every(isEmpty) : !value;

/** A field that was added after an event was logged is missing from it, and empty in the table. */
const agree = (stored: unknown, logged: unknown): boolean =>
  logged === undefined || logged === null ? isEmpty(stored) : sameValue(stored, logged);

/** Names fields and never their values, which are personal. */
export function rowDifference(
  collection: CollectionName,
  stored?: AnyRow,
  logged?: AnyRow,
): string | undefined {
  if (!stored) return logged && 'is in the log, but not in the table';
  if (!logged) return 'is in the table, but not in the log';
  const ignored = [...ADDED_BY_THE_API, ...(COLLECTIONS[collection].unlogged ?? [])];
  const fields = Object.keys(stored).filter(
    (field) => !ignored.includes(field) && !agree(stored[field], logged[field]),
  );
  return fields.length > 0 ? `differs from the log in ${fields.join(', ')}` : undefined;
}

export function counterDifferences(buckets: readonly Bucket[], replay: Replay): string[] {
  const stored = new Map(buckets.map((bucket) => [bucketName(bucket), bucket[3]]));
  const differences: string[] = [];
  for (const name of new Set([...stored.keys(), ...replay.buckets.keys()])) {
    const [value = 0, logged = 0] = [stored.get(name), replay.buckets.get(name)];
    if (value !== logged) differences.push(`counter ${name} is ${value}, but the log adds up to ${logged}`);
  }
  for (const counter of COUNTER_NAMES) {
    const [collection, counts = Boolean] = COUNTED[counter];
    const name = bucketName([counter, 0, 0, 0]);
    const total = stored.get(name) ?? 0;
    const rows = [...replay.tables[collection].values()].filter(counts).length;
    if (total !== rows) differences.push(`counter ${name} is ${total}, but the log holds ${rows} such rows`);
  }
  return differences;
}
