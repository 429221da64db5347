import CaretRightFilled from '@ant-design/icons/CaretRightFilled';
import PauseOutlined from '@ant-design/icons/PauseOutlined';
import { Button } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { momentSought, playingSet, REPLAY_SPEEDS, replayEnded, speedSet } from '@/store/replay';
import { runReplay } from '@/store/replayPlayer';
import { PlainSelect } from '@/ui/form/PlainSelect';
import { Notice } from '@/ui/states/Notice';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';
import { JumpToTime } from '@/ui/time/JumpToTime';
import styles from './Replay.module.css';
import { Track } from './Track';
import { useMomentInAddress } from './useMomentInAddress';
import { SPANS, useTimeline } from './useTimeline';

const SPEEDS = REPLAY_SPEEDS.map((value) => ({ value, label: `${value}×` }));

/** Does what the controls ask for, and returns to live when they leave the screen. */
function usePlayer(busy: boolean): void {
  const dispatch = useAppDispatch();
  useEffect(() => {
    if (!busy) return undefined;
    const running = new AbortController();
    void dispatch(runReplay(running.signal));
    return () => running.abort();
  }, [dispatch, busy]);
  useEffect(() => () => void dispatch(replayEnded()), [dispatch]);
}

export default function ReplayBar(): ReactNode {
  const dispatch = useAppDispatch();
  const calendar = useCalendar();
  const { view, nowMs, soughtMs, playing, speed, failure } = useAppSelector((state) => state.replay);
  const positionMs = soughtMs ?? (view && nowMs);
  const [spanMs, setSpanMs] = useState(Infinity);
  const { timeline, reachesNow } = useTimeline(spanMs, positionMs);
  usePlayer(playing || soughtMs !== null);
  useMomentInAddress();

  const seek = (epochMs: number, isEnd = false): void =>
    void dispatch(isEnd && reachesNow ? replayEnded() : momentSought(epochMs));

  function togglePlaying(): void {
    if (positionMs === null && timeline) seek(timeline.from);
    dispatch(playingSet(!playing));
  }

  return (
    <section className={styles.bar} aria-label="Replay" data-replaying={view ? '' : undefined}>
      <Button
        icon={playing ? <PauseOutlined /> : <CaretRightFilled />}
        aria-label={playing ? 'Pause the replay' : 'Play the replay'}
        disabled={!timeline && positionMs === null}
        onClick={togglePlaying}
      />
      <p className={styles.moment}>
        <strong>Replay</strong>
        {view ? (
          <time data-testid="replay-moment">{formatMoment(nowMs, calendar)}</time>
        ) : (
          <span>Drag to look back</span>
        )}
      </p>
      {timeline ? (
        <Track timeline={timeline} positionMs={positionMs} onSeek={seek} />
      ) : (
        <div className={styles.track} />
      )}
      <div className={styles.settings}>
        <PlainSelect
          label="Replay speed"
          options={SPEEDS}
          value={speed}
          onChange={(chosen) => dispatch(speedSet(chosen))}
        />
        <PlainSelect label="Length of the timeline" options={SPANS} value={spanMs} onChange={setSpanMs} />
        <JumpToTime label="Replay from a time" opens="above" startMs={positionMs} onJump={seek} />
        <Button type="primary" disabled={positionMs === null} onClick={() => dispatch(replayEnded())}>
          Back to live
        </Button>
      </div>
      {failure && (
        <div className={styles.failure}>
          <Notice tone="danger">That moment could not be loaded. {failure.message}</Notice>
        </div>
      )}
    </section>
  );
}
