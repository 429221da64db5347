import { type ReactNode, useEffect, useState } from 'react';
import { SECOND_MS } from '@/domain/time';
import { useAppDispatch, useAppSelector, useNow } from '@/store/hooks';
import { selectFeed, selectIsReplaying } from '@/store/selectors';
import { formatNumber, UNKNOWN } from '@/ui/numbers';

/** One a second, so the rate is that of the last five seconds. */
const SAMPLES = 6;

interface Sample {
  atMs: number;
  seq: number;
}

/** `seq` has no gaps, so two readings of it give the rate however many events went by between them. */
function MeasuredRate(): ReactNode {
  const dispatch = useAppDispatch();
  const atMs = useNow(SECOND_MS);
  const [samples, setSamples] = useState<Sample[]>([]);
  useEffect(() => {
    const seq = dispatch((_, getState) => selectFeed(getState())[0]?.seq ?? 0);
    setSamples((earlier) =>
      [...earlier.filter((old) => old.seq <= seq && old.atMs < atMs), { atMs, seq }].slice(-SAMPLES),
    );
  }, [dispatch, atMs]);
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || first === last) return UNKNOWN;
  const rate = ((last.seq - first.seq) * SECOND_MS) / Math.max(last.atMs - first.atMs, SECOND_MS);
  return rate < 10 ? rate.toFixed(1) : formatNumber(Math.round(rate));
}

/** Of the whole log, whatever is filtered or paused. Unknown while the screen does not hear the server. */
export function EventRate(): ReactNode {
  const known = useAppSelector((state) => state.connection.state === 'connected' || selectIsReplaying(state));
  return (
    <span data-testid="event-rate" title="All events, over the last five seconds">
      <strong>{known ? <MeasuredRate /> : UNKNOWN}</strong> events/s
    </span>
  );
}
