// What a matchmaker takes along: their own customers, and all that a meeting with one of them needs.
import { chunksOf } from '@/domain/chunks';
import type { CollectionName, Rows } from '@/domain/collections';
import { CURRENT_STATUSES } from '@/domain/customer';
import type { FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import { type Condition, is, isOneOf, type Query } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES } from '@/domain/suggestion';
import type { RootState } from './state';
import { windowKey } from './windows';

const MOST_CUSTOMERS = 200;

/** A filter holds at most 200 expressions and 3,500 characters. */
const IDS_A_QUERY = 100;

export interface OfflineRows {
  queries: Query[];
  /** Undefined until all the rows are there, so that a slow start deletes no photo. */
  photos?: FileRef[];
}

function byIds<Name extends CollectionName>(
  collection: Name,
  field: string,
  ids: readonly Id[],
  also: Condition[] = [],
): Query<Name>[] {
  const sorted = [...new Set(ids)].sort();
  return chunksOf(sorted, IDS_A_QUERY).map((part) => ({
    collection,
    where: [isOneOf(field, part), ...also],
    sort: ['-created'],
    perPage: 2 * IDS_A_QUERY,
    background: true,
  }));
}

export function selectOfflineRows(state: RootState, matchmaker: Id): OfflineRows {
  const queries: Query[] = [];
  let complete = true;

  function rowsOf<Name extends CollectionName>(asked: Query<Name>[]): Rows[Name][] {
    queries.push(...asked);
    return asked.flatMap((query) => {
      const ids = state.windows[windowKey(query)]?.ids;
      complete &&= Boolean(ids);
      return (ids ?? []).flatMap(
        (id) => state.rows[query.collection].entities[id] ?? [],
      ) as unknown as Rows[Name][];
    });
  }

  const where = [is('matchmaker', matchmaker), isOneOf('status', CURRENT_STATUSES)];
  const customers = rowsOf([{ collection: 'customers', where, perPage: MOST_CUSTOMERS, background: true }]);
  const ownIds = customers.map(({ profile }) => profile);
  const own = rowsOf(byIds('profiles', 'id', ownIds));
  const suggestions = rowsOf(
    byIds('suggestions', 'profile', ownIds, [isOneOf('status', OPEN_SUGGESTION_STATUSES)]),
  );
  rowsOf(byIds('notes', 'profile', ownIds));
  const contractIds = customers.map(({ id }) => id);
  for (const part of ['tasks', 'holds', 'ledger'] as const) rowsOf(byIds(part, 'customer', contractIds));
  const candidateIds = suggestions.map(({ candidate }) => candidate);
  const candidates = rowsOf(byIds('profiles', 'id', candidateIds));

  const photos = [...own, ...candidates].flatMap(({ id: record, photos: names }) =>
    names.flatMap((name) =>
      (['96x96', '480x600'] as const).map((thumb): FileRef => ({
        collection: 'profiles',
        record,
        name,
        thumb,
      })),
    ),
  );
  return { queries, photos: complete ? photos : undefined };
}
