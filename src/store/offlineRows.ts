// What a matchmaker takes along: their own customers, and all that a meeting with one of them needs.
import { chunksOf } from '@/domain/chunks';
import {
  COLLECTION_NAMES,
  type CollectionName,
  COLLECTIONS,
  peopleIn,
  type AnyRow,
} from '@/domain/collections';
import { CURRENT_STATUSES } from '@/domain/customer';
import type { FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import { type Condition, is, isOneOf, type Query } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES } from '@/domain/suggestion';
import type { RootState } from './state';
import { windowKey } from './windows';

const MOST_CUSTOMERS = 200;

/** Of one collection, for the people of one query. A list that reaches it is never taken for whole. */
const MOST_ROWS = 5000;

/** A filter holds at most 200 expressions and 3,500 characters. */
const IDS_A_QUERY = 100;

const OF_CANDIDATES_TOO: readonly CollectionName[] = ['profiles', 'matches', 'feedback'];

export interface OfflineRows {
  queries: Query[];
  /** Undefined until all the rows are there, so that a slow start deletes no photo. */
  photos?: FileRef[];
}

/** Split by the ids' own characters, so that one more person changes one group, and only that is fetched anew. */
function groupsOf(ids: readonly Id[], size: number, place = 0): Id[][] {
  if (ids.length <= size || !ids[0]?.[place]) return chunksOf(ids, size);
  const halves = [0, 1].map((half) => ids.filter((id) => id.charCodeAt(place) % 2 === half));
  return halves.flatMap((half) => groupsOf(half, size, place + 1));
}

const wholeList = (collection: CollectionName, where: Condition[], perPage = MOST_ROWS): Query => ({
  collection,
  where,
  sort: ['-created', '-id'],
  perPage,
  background: true,
});

/** The rows that name one of `people` in one of `fields`. */
const about = (
  collection: CollectionName,
  fields: readonly string[],
  people: readonly Id[],
  also: Condition[] = [],
): Query[] =>
  groupsOf([...new Set(people)].sort(), Math.floor(IDS_A_QUERY / fields.length)).map((group) =>
    wholeList(collection, [{ anyOf: fields.map((field) => isOneOf(field, group)) }, ...also]),
  );

const photosOf = ({ id: record, photos }: AnyRow): FileRef[] =>
  (photos as string[]).flatMap((name) =>
    (['96x96', '480x600'] as const).map((thumb): FileRef => ({
      collection: 'profiles',
      record,
      name,
      thumb,
    })),
  );

export function selectOfflineRows(state: RootState, matchmaker: Id): OfflineRows {
  const queries: Query[] = [];
  let complete = true;

  function keep(asked: Query[]): AnyRow[] {
    queries.push(...asked);
    return asked.flatMap((query) => {
      const ids = state.windows[windowKey(query)]?.ids;
      complete &&= Boolean(ids);
      return (ids ?? []).flatMap((id) => state.rows[query.collection].entities[id] ?? []);
    });
  }

  const isMine = [is('matchmaker', matchmaker), isOneOf('status', CURRENT_STATUSES)];
  const own = keep([wholeList('customers', isMine, MOST_CUSTOMERS)]).map(({ profile }) => profile as Id);
  const isOpen = isOneOf('status', OPEN_SUGGESTION_STATUSES);
  const suggestions = keep(about('suggestions', COLLECTIONS.suggestions.offline as string[], own, [isOpen]));
  const withCandidates = [...own, ...suggestions.flatMap((row) => peopleIn('suggestions', row))];

  const kept: Partial<Record<CollectionName, AnyRow[]>> = { suggestions };
  for (const name of COLLECTION_NAMES) {
    const { offline } = COLLECTIONS[name];
    if (offline === 'none') continue;
    const people = OF_CANDIDATES_TOO.includes(name) ? withCandidates : own;
    kept[name] ??= keep(offline === 'all' ? [wholeList(name, [])] : about(name, offline, people));
  }
  return { queries, photos: complete ? (kept.profiles ?? []).flatMap(photosOf) : undefined };
}
