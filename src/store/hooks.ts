import { useEffect, useMemo, useRef, useState } from 'react';
import { shallowEqual, useDispatch, useSelector } from 'react-redux';
import type { Role } from '@/domain/account';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import { nameOf } from '@/domain/profile';
import { is, type Query } from '@/domain/query';
import { type CalendarDate, MINUTE_MS } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { selectPendingRows } from './pendingRows';
import { selectAccount, selectMay, selectRow, selectTimeZone } from './selectors';
import type { RootState } from './state';
import type { AppDispatch } from './store';
import { windowClosed, windowKey, windowOpened } from './windows';
import { sameView, selectWindowView, type WindowView } from './windowView';

export const useAppDispatch = useDispatch.withTypes<AppDispatch>();
export const useAppSelector = useSelector.withTypes<RootState>();

export const useMay = (roles: readonly Role[]): boolean => useAppSelector((state) => selectMay(state, roles));

/** Those that name no roles, or this account's. */
export function useAllowed<Item extends { roles?: readonly Role[] }>(items: readonly Item[]): Item[] {
  const role = useAppSelector((state) => selectAccount(state)?.role);
  return items.filter(({ roles }) => !roles || (role && roles.includes(role)));
}

export type { WindowView };

/** Keeps one page of a query live for as long as the component is mounted. Null asks for nothing. */
export function useWindow(query: Query | null): WindowView {
  const dispatch = useAppDispatch();
  const key = query && windowKey(query);
  // Another account starts with an empty store, in which the window has to be opened again.
  const accountId = useAppSelector((state) => selectAccount(state)?.id);
  useEffect(() => {
    if (!query || !key) return undefined;
    dispatch(windowOpened(query));
    return () => void dispatch(windowClosed(key));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the query
  }, [dispatch, key, accountId]);

  return useAppSelector((state) => selectWindowView(state, key ?? ''), sameView);
}

/** A row that some window holds. Long lists use this per row, so that a change repaints only that row. */
export const useHeldRow = <Name extends CollectionName>(collection: Name, id: Id): Rows[Name] | undefined =>
  useAppSelector((state) => selectRow(state, collection, id));

/** The live rows of a short list; null while loading. */
export function useRows<Name extends CollectionName>(
  query: Query<Name> | null,
): WindowView & { rows: Rows[Name][] | null } {
  const view = useWindow(query);
  const rows = useAppSelector(
    (state) => query && view.ids && view.ids.flatMap((id) => selectRow(state, query.collection, id) ?? []),
    shallowEqual,
  );
  return { ...view, rows: rows as Rows[Name][] | null };
}

export const byId = (collection: CollectionName, id: Id | undefined): Query | null =>
  id ? { collection, where: [is('id', id)] } : null;

/** One live record: undefined while loading, null when there is none. */
export function useRecord<Name extends CollectionName>(
  collection: Name,
  id: Id | undefined,
): Rows[Name] | null | undefined {
  const { ids } = useWindow(byId(collection, id));
  return useHeldRow(collection, id ?? '') ?? (ids ? null : undefined);
}

/** The name behind a profile's or a user's id; undefined for the moment that it takes to look it up. */
export function usePerson(id: Id): Person | undefined {
  const dispatch = useAppDispatch();
  const held = useAppSelector((state) => state.people[id]);
  // The server has yet to hear of someone who was added or renamed on this device.
  const ownName = useAppSelector((state) => {
    // Offline, a name that was dropped cannot be looked up, but the row may be here.
    const profile = state.people[id]
      ? selectPendingRows(state).profiles?.get(id)
      : selectRow(state, 'profiles', id);
    if (profile) return nameOf(profile);
    return state.people[id] ? undefined : selectRow(state, 'users', id)?.name;
  });
  const person = useMemo(() => (ownName ? { ...held, id, name: ownName } : held), [held, id, ownName]);
  useEffect(() => {
    if (!held && id) dispatch((_, __, { gateway }) => gateway.lookUp(id));
  }, [dispatch, held, id]);
  // A name that was evicted stays on screen until it is back.
  const last = useRef(person);
  if (person || last.current?.id !== id) last.current = person;
  return last.current;
}

/** The server's time in ms, moving on at each whole `stepMs`. During a replay, the replayed time. */
export function useNow(stepMs: number): number {
  const offsetMs = useAppSelector((state) => state.connection.clockOffsetMs);
  // Kept as the server's time, which stays true when the device's own clock is put right.
  const [reading, setReading] = useState(() => ({ serverMs: Date.now() + offsetMs }));
  useEffect(() => {
    const nowMs = Date.now() + offsetMs;
    const isSameStep = Math.floor(nowMs / stepMs) === Math.floor(reading.serverMs / stepMs);
    const read = (): void => setReading({ serverMs: Date.now() + offsetMs });
    const timer = setTimeout(read, isSameStep ? stepMs - (nowMs % stepMs) : 0);
    return () => clearTimeout(timer);
  }, [reading, offsetMs, stepMs]);
  const replayedMs = useAppSelector(({ replay }) => replay.view && replay.nowMs - (replay.nowMs % stepMs));
  return replayedMs ?? reading.serverMs;
}

/** Today in the agency's time zone. */
export const useToday = (): CalendarDate => dateIn(useNow(MINUTE_MS), useAppSelector(selectTimeZone));
