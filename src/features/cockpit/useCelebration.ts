import { useEffect, useRef, useState } from 'react';
import { SECOND_MS } from '@/domain/time';
import { useAppSelector } from '@/store/hooks';
import { selectFeed, selectIsReplaying } from '@/store/selectors';
import { useCalendar } from '@/ui/time/calendar';
import { isFreshMatch } from './news';

const SHOWN_MS = 6 * SECOND_MS;
/** However busy the agency is, the wall stays calm. */
const GAP_MS = 30 * SECOND_MS;

/** True for a few seconds after a match has arrived live. */
export function useCelebration(): boolean {
  const feed = useAppSelector((state) => (selectIsReplaying(state) ? null : selectFeed(state)));
  const { clockOffsetMs } = useCalendar();
  const [isOn, setOn] = useState(false);
  const last = useRef({ seenSeq: Infinity, startedMs: -Infinity });

  useEffect(() => {
    const { seenSeq, startedMs } = last.current;
    last.current.seenSeq = feed?.[0]?.seq ?? Infinity;
    if (performance.now() - startedMs < GAP_MS) return;
    const nowMs = Date.now() + clockOffsetMs;
    if (!feed?.some((event) => event.seq > seenSeq && isFreshMatch(event, nowMs))) return;
    last.current.startedMs = performance.now();
    setOn(true);
  }, [feed, clockOffsetMs]);

  useEffect(() => {
    if (!isOn) return undefined;
    const timer = setTimeout(() => setOn(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isOn]);

  return isOn && feed !== null;
}
