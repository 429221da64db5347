import { EMPTY, expand, map, type Observable, reduce } from 'rxjs';
import type { AnyRow } from '@/domain/collections';
import type { Condition, Query } from '@/domain/query';
import { HTTP } from '@/protocol/constants';
import { pageSizeOf } from '@/store/windows';
import type { Transport } from './transport';

const olderThan = ({ created, id }: AnyRow): Condition[] => [
  { field: 'created', op: '<=', value: String(created) },
  {
    anyOf: [
      { field: 'created', op: '<', value: String(created) },
      { field: 'id', op: '<', value: id },
    ],
  },
];

/**
 * Reads a list that is sorted by `-created` and `-id` in batches. Each starts after the last row of the one
 * before, so that rows written meanwhile shift no other out of sight.
 */
export function listInBatches(list: Transport['list'], query: Query): Observable<{ rows: AnyRow[] }> {
  const perPage = Math.min(pageSizeOf(query), HTTP.fullListBatch);
  const batchAfter = (last?: AnyRow): Observable<AnyRow[]> =>
    list({ ...query, where: [...(query.where ?? []), ...(last ? olderThan(last) : [])], perPage }).pipe(
      map(({ rows }) => rows),
    );
  return batchAfter().pipe(
    expand((rows, index) =>
      rows.length === perPage && (index + 1) * perPage < pageSizeOf(query) ? batchAfter(rows.at(-1)) : EMPTY,
    ),
    reduce((all, rows) => ({ rows: [...all.rows, ...rows] }), { rows: [] as AnyRow[] }),
  );
}
