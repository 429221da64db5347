import type { AnyRow } from '@/domain/collections';
import { type Failure, isOutage } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { fieldOf, type Query, sortsBefore } from '@/domain/query';
import { satisfies } from '@/domain/satisfies';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { isHeldWhole } from './heldWhole';
import { selectPendingRows } from './pendingRows';
import { withNewRows } from './placement';
import type { RootState } from './state';
import { pageSizeOf, type RowWindow } from './windows';

export interface WindowView {
  /** Null while loading, and when there is nothing to show but the failure. */
  ids: Id[] | null;
  total?: number;
  hasMore: boolean;
  /** Answered from this device alone, which may lack rows. */
  isPartial?: boolean;
  failure?: Failure;
}

const fits = ({ where = [] }: Query, row: AnyRow | null | undefined): row is AnyRow =>
  Boolean(row && where.every((condition) => satisfies(row, condition)));

const isUnreachable = (state: RootState, { failure }: RowWindow): boolean =>
  failure !== undefined && isOutage(failure) && state.connection.state !== 'connected';

/** The rows that this device holds, for whatever reason, and that fit. */
function heldRows(state: RootState, query: Query): AnyRow[] {
  const { collection, sort = [] } = query;
  const valueOf = (row: AnyRow, path: string): unknown => {
    const [field = '', inProfile] = path.split('.');
    return inProfile ? state.rows.profiles.entities[String(row[field])]?.[inProfile] : row[field];
  };
  const withSortKeys = (row: AnyRow): AnyRow => ({
    ...row,
    ...Object.fromEntries(sort.map(fieldOf).map((path) => [path, valueOf(row, path) ?? ''])),
  });
  return Object.values(state.rows[collection].entities)
    .filter((row) => fits(query, row))
    .map(withSortKeys)
    .sort((a, b) => (sortsBefore(a, b, sort) ? -1 : 1));
}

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

function answerLocally(state: RootState, query: Query): { ids: Id[]; total: number; hasMore: boolean } {
  const held = heldRows(state, query).map((row) => row.id);
  const end = (query.page ?? 1) * pageSizeOf(query);
  const ids = withPending(state, query, held.slice(end - pageSizeOf(query), end));
  return { ids, total: held.length, hasMore: held.length > end };
}

export function selectWindowView(state: RootState, key: string): WindowView {
  const window = state.windows[key];
  if (!window) return { ids: null, hasMore: false };
  const { query, ids, total, failure, outdatedAt } = window;
  const unreachable = isUnreachable(state, window);
  // The offline copy is kept fresh, so it is better than this list's own last reply if events have passed since.
  const isOffline = unreachable || state.connection.state === 'reconnecting';
  if (isOffline && (!ids || outdatedAt) && isHeldWhole(state, query)) {
    const whole = answerLocally(state, query);
    return { ...whole, total: query.counted ? whole.total : undefined };
  }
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
  const local = answerLocally(state, query);
  if (local.ids.length > 0) return { ids: local.ids, hasMore: local.hasMore, isPartial: true };
  return { ids: null, hasMore: false, failure: { ...failure, message: OFFLINE_MESSAGES.neverStored } };
}

export const sameView = (a: WindowView, b: WindowView): boolean =>
  (a.ids === b.ids || a.ids?.join() === b.ids?.join()) &&
  a.total === b.total &&
  a.hasMore === b.hasMore &&
  a.isPartial === b.isPartial &&
  a.failure?.message === b.failure?.message;

const onScreen = (state: RootState): RowWindow[] =>
  Object.values(state.windows).filter(({ watchers, query }) => watchers > 0 && !query.background);

/** Some list on screen is answered from this device alone, and may lack rows. */
export const selectIsPartial = (state: RootState): boolean =>
  onScreen(state).some(
    (window) => !window.ids && isUnreachable(state, window) && !isHeldWhole(state, window.query),
  );

/** The last time at which all that is on screen is known to have been true, by this device's clock. */
export function selectTrueAt(state: RootState): number | null {
  const { heardAt } = state.connection;
  return heardAt && Math.min(heardAt, ...onScreen(state).map(({ outdatedAt = Infinity }) => outdatedAt));
}
