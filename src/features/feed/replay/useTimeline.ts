import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@/domain/time';
import { FEED_API, type Timeline } from '@/protocol/feed';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useNow } from '@/store/hooks';
import { useHeld } from '@/ui/live/useHeld';

export const SPANS = [
  { label: 'Whole log', value: Infinity },
  { label: '30 days', value: 30 * DAY_MS },
  { label: '7 days', value: 7 * DAY_MS },
  { label: '24 hours', value: DAY_MS },
  { label: '1 hour', value: HOUR_MS },
  { label: '5 minutes', value: 5 * MINUTE_MS },
];

const REFRESH_MS = 5 * SECOND_MS;

/**
 * The stretch of the log that the track shows. Live, it ends now. In a replay it stays still under the handle,
 * and is laid around `positionMs` again when that reaches an end or the span changes.
 */
export function useTimeline(
  spanMs: number,
  positionMs: number | null,
): { timeline?: Timeline; reachesNow: boolean } {
  const offsetMs = useAppSelector((state) => state.connection.clockOffsetMs);
  const shownNowMs = useNow(REFRESH_MS);
  const nowMs = positionMs === null ? shownNowMs : Date.now() + offsetMs;
  const to = Math.min((positionMs ?? nowMs) + spanMs / 2, nowMs);
  const frame = useHeld(
    { spanMs, from: Math.max(to - spanMs, 0), to, reachesNow: to === nowMs },
    (kept) => positionMs !== null && kept.spanMs === spanMs && kept.from < positionMs && positionMs < kept.to,
  );
  const { data } = useReply(FEED_API.timeline, { from: frame.from, to: frame.to });
  return { timeline: data, reachesNow: frame.reachesNow };
}
