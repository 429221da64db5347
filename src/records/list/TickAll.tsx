import { Checkbox } from 'antd';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Id } from '@/domain/ids';
import type { Tick } from './useTicks';

interface Props {
  /** The rows on this page. */
  ids: readonly Id[];
  ticked: readonly Id[];
  isLabelled: boolean;
  onTick: Tick;
}

/** The box that ticks a whole page. antd's is slow to render, so rows that come and go leave it alone. */
export function TickAll({ ids, ticked, isLabelled, onTick }: Props): ReactNode {
  const shown = useRef(ids);
  useEffect(() => void (shown.current = ids));
  const count = ids.filter((id) => ticked.includes(id)).length;
  const [isAny, isAll] = [count > 0, count > 0 && count === ids.length];
  return useMemo(
    () => (
      <Checkbox
        aria-label="Select all on this page"
        checked={isAll}
        indeterminate={isAny && !isAll}
        onChange={({ target }) => onTick(shown.current, target.checked)}
      >
        {isLabelled && 'Select all'}
      </Checkbox>
    ),
    [isAny, isAll, isLabelled, onTick],
  );
}
