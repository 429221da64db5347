import { useCallback, useState } from 'react';
import type { Id } from '@/domain/ids';
import { MOST_BULK_ROWS } from '@/protocol/lists';

export type Tick = (ids: readonly Id[], ticked: boolean) => void;

const NONE: readonly Id[] = [];

/** The ticked rows. They outlast paging but not a change of `scope`, so no action reaches rows filtered away. */
export function useTicks(scope: string): [ticked: readonly Id[], tick: Tick] {
  const [state, setState] = useState({ scope, ids: NONE });
  if (state.scope !== scope) setState({ scope, ids: NONE });
  const tick = useCallback<Tick>(
    (ids, ticked) =>
      setState((before) => {
        const others = before.ids.filter((id) => !ids.includes(id));
        return { ...before, ids: ticked ? [...others, ...ids].slice(0, MOST_BULK_ROWS) : others };
      }),
    [],
  );
  return [state.ids, tick];
}
