import CaretRightFilled from '@ant-design/icons/CaretRightFilled';
import PauseOutlined from '@ant-design/icons/PauseOutlined';
import { Button } from 'antd';
import { memo, type ReactNode } from 'react';
import { formatCount } from '@/ui/numbers';
import { Tag } from '@/ui/tags/Tag';
import { JumpToTime } from '@/ui/time/JumpToTime';
import { EventRate } from './EventRate';
import styles from './Feed.module.css';

interface Props {
  stopped: boolean;
  /** How many events are held back. */
  waiting: number;
  onPause: () => void;
  onResume: () => void;
  onJump: (epochMs: number) => void;
}

export const FeedControls = memo(function FeedControls({
  stopped,
  waiting,
  onPause,
  onResume,
  onJump,
}: Props): ReactNode {
  return (
    <div className={styles.controls}>
      <Button
        type={stopped ? 'primary' : 'default'}
        icon={stopped ? <CaretRightFilled aria-hidden /> : <PauseOutlined aria-hidden />}
        onClick={stopped ? onResume : onPause}
      >
        {stopped ? 'Resume' : 'Pause'}
      </Button>
      <span data-testid="feed-waiting" data-value={waiting}>
        {(stopped || waiting > 0) && (
          <Tag tone="accent">{waiting > 0 ? `${formatCount(waiting, 'event')} waiting` : 'Paused'}</Tag>
        )}
      </span>
      <EventRate />
      <JumpToTime label="Jump to a time" opens="below" onJump={onJump} />
    </div>
  );
});
