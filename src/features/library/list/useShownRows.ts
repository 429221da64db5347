import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Id } from '@/domain/ids';
import { useHeld } from '@/ui/live/useHeld';

/** When rows pour in, the list rests after each paint, and leaves the frames in between to the user. */
const RUSH = { fromRows: 4, restMsPerRow: 12, longestRestMs: 300 };

/** Each id with React's key for its row. */
type Places = ReadonlyMap<Id, number>;

/** In a rush, new rows take over the elements of those that left: refilling is cheaper than rebuilding. */
function placesFor(ids: readonly Id[], before: Places): Places {
  const left = [...before].filter(([id]) => !ids.includes(id)).map(([, key]) => key);
  const free = left.length >= RUSH.fromRows ? left : [];
  let highest = Math.max(0, ...before.values());
  return new Map(ids.map((id) => [id, before.get(id) ?? free.shift() ?? (highest += 1)]));
}

/**
 * The rows of a window as they are painted: still while `attended`, and paced in a rush. Another window, as after
 * Back, is shown at once.
 */
export function useShownRows(
  window: string,
  latest: Id[] | null,
  attended: boolean,
): { ids: Id[] | null; places: Places } {
  const [restMs, setRestMs] = useState(0);
  const { ids } = useHeld(
    { window, ids: latest },
    (kept) => (attended || restMs > 0) && kept.window === window && kept.ids !== null,
  );

  const painted = useRef({ window, places: new Map() as Places });
  const places = useMemo(
    () => placesFor(ids ?? [], painted.current.window === window ? painted.current.places : new Map()),
    [ids, window],
  );
  useLayoutEffect(() => {
    const before = painted.current;
    painted.current = { window, places };
    const arrivals = [...places.keys()].filter((id) => !before.places.has(id)).length;
    if (before.window === window && before.places.size > 0 && arrivals >= RUSH.fromRows)
      setRestMs(Math.min(arrivals * RUSH.restMsPerRow, RUSH.longestRestMs));
  }, [window, places]);
  useEffect(() => {
    const timer = restMs > 0 ? setTimeout(() => setRestMs(0), restMs) : undefined;
    return () => clearTimeout(timer);
  }, [restMs, places]);

  return { ids, places };
}
