import { createSlice, original, type PayloadAction } from '@reduxjs/toolkit';
import { COLLECTIONS } from '@/domain/collections';
import { kindOf, type LogEvent } from '@/domain/event';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { type Query, readsOtherRows } from '@/domain/query';
import { satisfies } from '@/domain/satisfies';
import { HTTP } from '@/protocol/constants';
import { eventsPulled, snapshotTaken, windowFailed, windowLoaded } from './actions';

/** The ids that one page of a server query gave, kept up to date while a screen shows it. */
export interface RowWindow {
  query: Query;
  /** Null until the first reply. */
  ids: Id[] | null;
  /** Only for a `counted` query. */
  total?: number;
  failure?: Failure;
  /** A window that nobody watches stays, unfetched, so that going back shows rows at once. */
  watchers: number;
  /** Goes up when an event may have changed which rows belong here. The gateway then refetches. */
  revision: number;
  /** When the first such event since the last reply arrived, by this device's clock. */
  outdatedAt?: number;
}

/** Least recently opened first. */
export type Windows = Record<string, RowWindow>;

export const windowKey = ({ collection, where = [], sort = [], page = 1, perPage, counted }: Query): string =>
  JSON.stringify([collection, where, sort, page, perPage ?? HTTP.pageSize, counted ?? false]);

export const pageSizeOf = (query: Query): number => query.perPage ?? HTTP.pageSize;

/** A condition or sort with a dot, or a search, may read another collection, so any event may change its result. */
const reachesOut = ({ where = [], sort = [] }: Query): boolean =>
  where.some(readsOtherRows) || sort.some((key) => key.includes('.'));

/** Most of the offline copy is lists about certain people, which an event about others cannot change. */
function isAboutOthers({ query, ids }: RowWindow, events: readonly LogEvent[]): boolean {
  const [among] = query.where ?? [];
  if (!query.background || !ids || !among || !('anyOf' in among)) return false;
  const fields: readonly string[] = COLLECTIONS[query.collection].people;
  const isAmong = (person: Id): boolean =>
    fields.some((field) => satisfies({ id: '', [field]: person }, among));
  return !events.some(
    (event) =>
      kindOf(event)?.collection === query.collection &&
      (ids.includes(event.record ?? '') || (event.people ?? []).some(isAmong)),
  );
}

export const windowsSlice = createSlice({
  name: 'windows',
  initialState: {} as Windows,
  reducers: {
    windowOpened: (windows, { payload: query }: PayloadAction<Query>) => {
      const { [windowKey(query)]: known, ...others } = windows as Windows;
      const window = known ?? { query, ids: null, watchers: 0, revision: 0 };
      return { ...others, [windowKey(query)]: { ...window, watchers: window.watchers + 1 } };
    },
    windowClosed: (windows, { payload: key }: PayloadAction<string>) => {
      const window = windows[key];
      if (!window) return;
      window.watchers -= 1;
      // No screen comes back to it, and it must not pass for a part of the offline copy.
      if (window.query.background && window.watchers === 0) Reflect.deleteProperty(windows, key);
    },
  },
  extraReducers: (on) =>
    on
      // A snapshot skips events, so rows that nobody is about to refetch can no longer be trusted.
      .addCase(snapshotTaken, (windows) =>
        Object.fromEntries(Object.entries(windows as Windows).filter(([, { watchers }]) => watchers > 0)),
      )
      .addCase(eventsPulled, (windows, { payload: { events, receivedAt } }) => {
        if (events.length === 0) return;
        const changed = new Set(events.map((event) => kindOf(event)?.collection));
        for (const [key, known] of Object.entries(original(windows) as Windows)) {
          if (known.watchers === 0 && known.outdatedAt) continue;
          if (!changed.has(known.query.collection) && !reachesOut(known.query)) continue;
          if (isAboutOthers(known, events)) continue;
          Object.assign(windows[key] ?? {}, {
            revision: known.revision + 1,
            outdatedAt: known.outdatedAt ?? receivedAt,
          });
        }
      })
      .addCase(windowLoaded, (windows, { payload: { key, rows, total } }) => {
        const window = windows[key];
        if (!window) return;
        const ids = rows.map((row) => row.id);
        if (window.ids?.join() !== ids.join()) window.ids = ids;
        window.total = total;
        window.failure = undefined;
        delete window.outdatedAt;
      })
      .addCase(windowFailed, (windows, { payload: { key, failure } }) => {
        if (windows[key]) windows[key].failure = failure;
      }),
});

export const { windowOpened, windowClosed } = windowsSlice.actions;
