import { useLayoutEffect, useMemo, useRef } from 'react';

type RowKeys = ReadonlyMap<string, number>;

/**
 * A row that stays keeps its element. When none stays, as in a rush, the new rows take over the old elements in
 * their order: refilling is cheaper than rebuilding.
 */
function keysFor(rows: readonly string[], before: RowKeys): RowKeys {
  const free = rows.some((row) => before.has(row)) ? [] : [...before.values()];
  let highest = Math.max(0, ...before.values());
  return new Map(rows.map((row) => [row, before.get(row) ?? free.shift() ?? (highest += 1)]));
}

/** React's key for each row of a live list. */
export function useRowKeys(rows: readonly string[] | null): RowKeys {
  const painted = useRef<RowKeys>(new Map());
  const keys = useMemo(() => keysFor(rows ?? [], painted.current), [rows]);
  useLayoutEffect(() => {
    painted.current = keys;
  }, [keys]);
  return keys;
}
