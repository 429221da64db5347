import type { ReactNode } from 'react';
import { DAY_MS } from '@/domain/time';
import type { Timeline } from '@/protocol/feed';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone, formatMoment } from '@/ui/time/formats';
import styles from './Replay.module.css';

const STEPS = 1000;

/** Heights follow the square root, or one import would flatten every other bar. */
function outline(bars: readonly number[]): string {
  const most = Math.max(...bars);
  const heightOf = (count: number): number => Math.max(Math.sqrt(count / most), 0.08);
  return bars.map((count, x) => (count > 0 ? `M${x} 1v-${heightOf(count)}h.7V1z` : '')).join('');
}

interface Props {
  timeline: Timeline;
  /** Null while live. */
  positionMs: number | null;
  onSeek: (epochMs: number, isEnd: boolean) => void;
}

/** The log's activity over time, under a native slider, which gives dragging, touch and the keyboard. */
export function Track({ timeline: { from, to, bars }, positionMs, onSeek }: Props): ReactNode {
  const calendar = useCalendar();
  const stepMs = Math.max(to - from, STEPS) / STEPS;
  const step = positionMs === null ? STEPS : Math.round((positionMs - from) / stepMs);
  const pattern = to - from > DAY_MS / 2 ? `${calendar.dateFormat} HH:mm` : 'HH:mm:ss';
  const seek = (next: number): void => onSeek(Math.round(from + next * stepMs), next === STEPS);
  return (
    <div className={styles.track}>
      <svg viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" aria-hidden>
        <path d={outline(bars)} />
      </svg>
      <input
        type="range"
        max={STEPS}
        value={step}
        aria-label="Moment shown"
        aria-valuetext={positionMs === null ? 'Now' : formatMoment(positionMs, calendar)}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <div className={styles.ends} aria-hidden>
        <time>{formatInZone(from, calendar.timeZone, pattern)}</time>
        <time>{positionMs === null ? 'Now' : formatInZone(to, calendar.timeZone, pattern)}</time>
      </div>
    </div>
  );
}
