// A write is on screen before the server has it. A one-off request that followed the screen would be asked too
// early, and get the old answer. These hooks let it follow the server instead.
import { useEffect, useEffectEvent } from 'react';
import { shallowEqual } from 'react-redux';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Query } from '@/domain/query';
import type { Write } from '@/domain/write';
import { useAppSelector, useWindow } from './hooks';
import { windowKey } from './windows';

/** The live rows of a short list, without this device's unsent writes. Null until the server answers or fails to. */
export function useConfirmedRows<Name extends CollectionName>(query: Query<Name>): Rows[Name][] | null {
  useWindow(query);
  return useAppSelector(({ windows, rows }) => {
    const window = windows[windowKey(query)];
    if (!window?.ids) return window?.failure ? [] : null;
    return window.ids.flatMap((id) => rows[query.collection].entities[id] ?? []);
  }, shallowEqual) as Rows[Name][] | null;
}

/** For an answer that rests on too many rows to hold: calls back when the server has taken such a write of ours. */
export function useOnConfirmed(matters: (write: Write) => boolean, onConfirmed: () => unknown): void {
  const latest = useAppSelector(({ outbox }) => outbox.sent.findLast(matters)?.id);
  const tell = useEffectEvent(onConfirmed);
  useEffect(() => {
    if (latest) tell();
  }, [latest]);
}
