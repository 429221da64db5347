import { useEffect, useRef } from 'react';
import { useLocation, useSearch } from 'wouter';
import { SECOND_MS } from '@/domain/time';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { momentSought } from '@/store/replay';
import type { RootState } from '@/store/state';
import { useThrottled } from '@/ui/live/useThrottled';
import { navigate } from '@/ui/navigation/navigate';

const PARAMETER = 'at';

/** Null while live. */
function selectMoment({ replay: { soughtMs, view, nowMs, failure, missedMs } }: RootState): string | null {
  const epochMs = soughtMs ?? (view ? nowMs : failure && missedMs);
  return typeof epochMs === 'number' ? new Date(epochMs).toISOString() : null;
}

/** Keeps the replayed moment in the URL, so that it can be shared, reloaded and gone back to. */
export function useMomentInAddress(): void {
  const dispatch = useAppDispatch();
  const [[path], search] = [useLocation(), useSearch()];
  const asked = new URLSearchParams(search).get(PARAMETER);
  // Safari refuses a page that changes its address many times a second.
  const shown = useThrottled(useAppSelector(selectMoment), SECOND_MS);
  const isMissing = asked === null;
  const written = useRef<string>(null);

  useEffect(() => {
    const epochMs = Date.parse(asked ?? '');
    if (asked !== written.current && epochMs >= 0) dispatch(momentSought(epochMs));
  }, [dispatch, asked]);

  useEffect(() => {
    // Read afresh, since `shown` does not know of the seek above yet.
    const moment = dispatch((_, getState) => selectMoment(getState()));
    const address = new URL(location.href);
    written.current = moment;
    if (address.pathname !== path || address.searchParams.get(PARAMETER) === moment) return;
    if (moment) address.searchParams.set(PARAMETER, moment);
    else address.searchParams.delete(PARAMETER);
    navigate(address.pathname + address.search, { replace: true });
  }, [dispatch, shown, path, isMissing]);
}
