import { useEffect, useRef } from 'react';
import type { Board } from '@/domain/cockpit/board';
import { MINUTE_MS, SECOND_MS } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import type { Endpoint } from '@/protocol/endpoint';
import { type ReplyState, useReply } from '@/store/endpoints';
import { useAppSelector, useNow } from '@/store/hooks';
import { FEED_RING_SIZE } from '@/store/log';
import type { RootState } from '@/store/state';
import { useThrottled } from '@/ui/live/useThrottled';

/** The bulk of the log. It moves a board only if the board says so. */
const ROUTINE = /^(swipe\.|profile\.|suggestion\.|match\.created)/;

/**
 * Changes when the board may have. In a ring of routine alone, its end stands in for what may have passed
 * through unseen. This reads the live log, since a board has no past to replay.
 */
function revisionOf({ log: { feed }, connection }: RootState, watches: readonly string[] = []): string {
  const latest = feed.find(({ type }) => !ROUTINE.test(type) || watches.includes(type));
  return `${connection.state} ${latest?.tag ?? Math.floor((feed[0]?.seq ?? 0) / FEED_RING_SIZE)}`;
}

/** Asks again, at most once a second, after an event that can move the board and at the agency's midnight. */
export function useBoard<Request>(endpoint: Endpoint<Request, Board>, request: Request): ReplyState<Board> {
  const reply = useReply(endpoint, request, { pollingInterval: MINUTE_MS, timeoutMs: 20 * SECOND_MS });
  const { data, isFetching, refetch } = reply;
  const [nowMs, timeZone] = [useNow(MINUTE_MS), useAppSelector(({ log }) => log.agency?.timeZone ?? 'UTC')];
  const today = useAppSelector(({ replay }) => replay.view !== null) ? '' : dateIn(nowMs, timeZone);
  const revision = useThrottled(
    `${today} ${useAppSelector((state) => revisionOf(state, data?.watches))}`,
    SECOND_MS,
  );

  const fetchedFor = useRef(revision);
  useEffect(() => {
    // A reply that is under way may be from before the change, so the next request waits for it.
    if (isFetching || fetchedFor.current === revision) return;
    fetchedFor.current = revision;
    void refetch();
  }, [revision, isFetching, refetch]);

  useEffect(() => {
    if (isFetching || !data?.isBehind) return undefined;
    const timer = setTimeout(() => void refetch(), 2 * SECOND_MS);
    return () => clearTimeout(timer);
  }, [data, isFetching, refetch]);
  return reply;
}
