import { useEffect, useRef } from 'react';
import type { CockpitFigures } from '@/domain/cockpit/figures';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';
import { COCKPIT_API } from '@/protocol/cockpit';
import { useReply } from '@/store/endpoints';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { figuresFetched } from '@/store/lastFigures';
import { FEED_RING_SIZE } from '@/store/log';
import type { RootState } from '@/store/state';
import { useThrottled } from '@/ui/live/useThrottled';

/** The bulk of the log, none of which moves the figures. */
const ROUTINE = /^(swipe\.|profile\.|suggestion\.|match\.created)/;

/**
 * Changes when the figures may have. In a ring of routine alone, its end stands in for what may have passed
 * through unseen. This reads the live log, since the figures have no past to replay.
 */
function selectRevision({ log: { feed }, connection }: RootState): string {
  const latest = feed.find(({ type }) => !ROUTINE.test(type));
  return `${connection.state} ${latest?.tag ?? Math.floor((feed[0]?.seq ?? 0) / FEED_RING_SIZE)}`;
}

/** Keeps its last value while the server is away. */
export function useFigures(): CockpitFigures | undefined {
  const revision = useThrottled(useAppSelector(selectRevision), SECOND_MS);
  const { data, isFetching, refetch } = useReply(COCKPIT_API.figures, undefined, {
    pollingInterval: MINUTE_MS,
    timeoutMs: 20 * SECOND_MS,
  });
  const fetchedFor = useRef(revision);
  useEffect(() => {
    // A reply that is under way may be from before the change, so the next request waits for it.
    if (isFetching || fetchedFor.current === revision) return;
    fetchedFor.current = revision;
    void refetch();
  }, [revision, isFetching, refetch]);
  const dispatch = useAppDispatch();
  useEffect(() => void (data && dispatch(figuresFetched(data))), [data, dispatch]);
  return useAppSelector((state) => state.lastFigures) ?? undefined;
}
