import { useVirtualizer } from '@tanstack/react-virtual';
import { type DOMAttributes, memo, type ReactNode, useRef } from 'react';
import type { LogEvent } from '@/domain/event';
import { EVENT_LINE_HEIGHT, EventLine } from '@/ui/events/EventLine';
import styles from './FeedRows.module.css';

interface Props {
  events: readonly LogEvent[];
  handlers: DOMAttributes<HTMLElement>;
  onScrolled: (awayFromTop: boolean) => void;
}

export const FeedRows = memo(function FeedRows({ events, handlers, onScrolled }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: events.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => EVENT_LINE_HEIGHT,
    overscan: 4,
  });
  return (
    <div
      ref={scroller}
      className={styles.scroller}
      tabIndex={0}
      onScroll={({ currentTarget }) => onScrolled(currentTarget.scrollTop > 0)}
      {...handlers}
    >
      <ol className={styles.rows} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const event = events[index] as LogEvent;
          // Keyed by place: under load every row is new at each repaint, and refilling is cheaper than rebuilding.
          return (
            <li key={index} style={{ top: start }} data-testid="feed-row" data-seq={event.seq}>
              <EventLine event={event} />
            </li>
          );
        })}
      </ol>
    </div>
  );
});
