import type { AnyRow } from '@/domain/collections';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { fieldOf, type Query, satisfies, sortsBefore } from '@/domain/query';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { selectPendingRows, selectPendingWrites } from './pendingRows';
import { withNewRows } from './placement';
import type { RootState } from './state';
import { pageSizeOf, type RowWindow } from './windows';

export interface WindowView {
  /** Null while loading, and when there is nothing to show but the failure. */
  ids: Id[] | null;
  total?: number;
  hasMore: boolean;
  failure?: Failure;
}

const fits = ({ where = [] }: Query, row: AnyRow | null | undefined): row is AnyRow =>
  Boolean(row && where.every((condition) => satisfies(row, condition)));

const isUnreachable = (state: RootState, { failure }: RowWindow): boolean =>
  failure !== undefined && !failure.response.message && state.connection.state !== 'connected';

/** For a query that this device never asked: the rows that it holds for other reasons, and that fit. */
function answerLocally(state: RootState, query: Query): AnyRow[] {
  const { collection, sort = [], page = 1 } = query;
  const valueOf = (row: AnyRow, path: string): unknown => {
    const [field = '', inProfile] = path.split('.');
    return inProfile ? state.rows.profiles.entities[String(row[field])]?.[inProfile] : row[field];
  };
  const withSortKeys = (row: AnyRow): AnyRow => ({
    ...row,
    ...Object.fromEntries(sort.map(fieldOf).map((path) => [path, valueOf(row, path) ?? ''])),
  });
  const held = Object.values(state.rows[collection].entities)
    .filter((row) => fits(query, row))
    .map(withSortKeys)
    .sort((a, b) => (sortsBefore(a, b, sort) ? -1 : 1));
  return held.slice((page - 1) * pageSizeOf(query), page * pageSizeOf(query));
}

/** The device has asked the server about this very person or customer, so no rows means that there are none. */
const isPacked = (state: RootState, { collection, where = [] }: Query): boolean =>
  Object.values(state.windows).some(({ query, ids }) => {
    const [among] = query.where ?? [];
    if (!ids || !query.background || query.collection !== collection || !among) return false;
    return where.some(
      (wanted) =>
        'op' in wanted && wanted.op === '=' && satisfies({ id: '', [wanted.field]: wanted.value }, among),
    );
  });

/** The query is about a record that was made on this device, of which the server has nothing to add. */
const isAboutUnsent = (state: RootState, { where = [] }: Query): boolean =>
  selectPendingWrites(state).some(
    (write) =>
      write.kind === 'create' &&
      where.some((wanted) => 'op' in wanted && wanted.op === '=' && wanted.value === write.record),
  );

/** The ids with this device's unconfirmed writes laid over them. */
function withPending(state: RootState, query: Query, ids: Id[]): Id[] {
  const pending = selectPendingRows(state)[query.collection];
  if (!pending) return ids;
  const { entities } = state.rows[query.collection];
  const leaves = (id: Id): boolean =>
    pending.get(id) === null ||
    (pending.has(id) && fits(query, entities[id]) && !fits(query, pending.get(id)));
  const staying = ids.filter((id) => !leaves(id)).flatMap((id) => pending.get(id) ?? entities[id] ?? []);
  const joining = [...pending.values()].flatMap((row) => (row && !fits(query, entities[row.id]) ? row : []));
  return withNewRows(query, staying, joining).map((row) => row.id);
}

export function selectWindowView(state: RootState, key: string): WindowView {
  const window = state.windows[key];
  if (!window) return { ids: null, hasMore: false };
  const { query, ids, total, failure } = window;
  const unreachable = isUnreachable(state, window);
  // Without a connection the notice about the data's age says enough.
  if (ids) {
    const hasMore = ids.length === pageSizeOf(query);
    return {
      ids: withPending(state, query, ids),
      total,
      hasMore,
      failure: unreachable ? undefined : failure,
    };
  }
  if (!failure || !unreachable) return { ids, hasMore: false, failure };
  const local = withPending(
    state,
    query,
    answerLocally(state, query).map((row) => row.id),
  );
  if (local.length > 0 || isPacked(state, query) || isAboutUnsent(state, query))
    return { ids: local, hasMore: local.length === pageSizeOf(query) };
  return { ids: null, hasMore: false, failure: { ...failure, message: OFFLINE_MESSAGES.neverStored } };
}

export const sameView = (a: WindowView, b: WindowView): boolean =>
  (a.ids === b.ids || a.ids?.join() === b.ids?.join()) &&
  a.total === b.total &&
  a.hasMore === b.hasMore &&
  a.failure?.message === b.failure?.message;

const onScreen = (state: RootState): RowWindow[] =>
  Object.values(state.windows).filter(({ watchers, query }) => watchers > 0 && !query.background);

/** Some list on screen is answered from this device alone, and may lack rows. */
export const selectIsPartial = (state: RootState): boolean =>
  onScreen(state).some((window) => !window.ids && isUnreachable(state, window));

/** The last time at which all that is on screen is known to have been true, by this device's clock. */
export function selectTrueAt(state: RootState): number | null {
  const { heardAt } = state.connection;
  return heardAt && Math.min(heardAt, ...onScreen(state).map(({ outdatedAt = Infinity }) => outdatedAt));
}
