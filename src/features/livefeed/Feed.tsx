import { type ReactNode, useState } from 'react';
import { useAppSelector } from '@/store/hooks';
import { selectFeed, selectTotals } from '@/store/selectors';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { useThrottled } from '@/ui/live/useThrottled';
import { formatCount } from '@/ui/numbers';
import { Empty, Loading } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { FeedRows } from './FeedRows';

/** Nobody reads faster than this, and the frames in between stay free for scrolling. */
const REPAINT_GAP_MS = 250;

export function Feed(): ReactNode {
  const loaded = useAppSelector((state) => selectTotals(state) !== null);
  const arrived = useAppSelector(selectFeed);
  const latest = useThrottled(arrived, REPAINT_GAP_MS);
  const [attended, handlers] = useAttention();
  const [scrolled, setScrolled] = useState(false);
  const events = useHeld(latest, attended || scrolled);
  const waiting = (latest[0]?.seq ?? 0) - (events[0]?.seq ?? 0);

  const aside =
    waiting > 0 ? (
      <Tag tone="accent">
        {formatCount(waiting, 'new event')} {scrolled ? 'above' : 'waiting'}
      </Tag>
    ) : (
      'Holds still while you point or scroll'
    );
  return (
    <Panel title="Events" aside={aside} flush fill>
      {arrived.length > 0 && <FeedRows events={events} handlers={handlers} onScrolled={setScrolled} />}
      {arrived.length === 0 &&
        (loaded ? (
          <Empty title="Nothing has happened yet">Each change appears here as it is made.</Empty>
        ) : (
          <Loading />
        ))}
    </Panel>
  );
}
