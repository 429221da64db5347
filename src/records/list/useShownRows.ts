import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Id } from '@/domain/ids';
import { useHeld } from '@/ui/live/useHeld';

const RUSH = { fromRows: 4, fullRows: 30, shortestRestMs: 60, longestRestMs: 250 };

/**
 * When rows pour in, the list rests after each paint, and leaves the frames in between to the user. More rows
 * arrive during a longer rest, so one in plain proportion would feed on itself.
 */
const restAfter = (arrivals: number): number =>
  arrivals < RUSH.fromRows
    ? 0
    : Math.max(RUSH.shortestRestMs, RUSH.longestRestMs * Math.min(arrivals / RUSH.fullRows, 1) ** 2);

/**
 * The rows of a window as they are painted: still while `attended`, and paced in a rush. Another window, as after
 * Back, is shown at once.
 */
export function useShownRows(window: string, latest: Id[] | null, attended: boolean): Id[] | null {
  const [restMs, setRestMs] = useState(0);
  const { ids } = useHeld(
    { window, ids: latest },
    (kept) => (attended || restMs > 0) && kept.window === window && kept.ids !== null,
  );

  const painted = useRef({ window, ids });
  useLayoutEffect(() => {
    const before = painted.current;
    painted.current = { window, ids };
    if (before.window === window && before.ids?.length)
      setRestMs(restAfter(ids?.filter((id) => !before.ids?.includes(id)).length ?? 0));
  }, [window, ids]);
  useEffect(() => {
    const timer = restMs > 0 ? setTimeout(() => setRestMs(0), restMs) : undefined;
    return () => clearTimeout(timer);
  }, [restMs, ids]);

  return ids;
}
