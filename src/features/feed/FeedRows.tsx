import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type DOMAttributes,
  memo,
  type ReactNode,
  type RefObject,
  type UIEvent,
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';
import { EVENT_LINE_HEIGHT } from '@/ui/events/EventLine';
import { useRowKeys } from '@/ui/live/useRowKeys';
import { FeedLine, type LineActions } from './FeedLine';
import styles from './FeedRows.module.css';
import type { Line } from './lines';

/** The next page is asked for this many rows before an end. */
const READ_AHEAD = 30;

interface Props extends LineActions {
  lines: readonly Line[];
  /** Whether the rows in view stay where they are when others come and go above them. */
  anchored: boolean;
  exactTimes: boolean;
  scroller: RefObject<HTMLDivElement | null>;
  handlers: DOMAttributes<HTMLElement>;
  onScrolled: (awayFromTop: boolean) => void;
  onNearTop: () => void;
  onNearBottom: () => void;
}

function useAnchor({ scroller, lines, anchored }: Props): void {
  const last = useRef(lines);
  // Read before the commit: a list that has just become shorter has already clamped it.
  const scrollTop = scroller.current?.scrollTop ?? 0;
  useLayoutEffect(() => {
    const before = last.current;
    last.current = lines;
    if (!anchored || before === lines) return;
    const oldIndex = Math.floor(scrollTop / EVENT_LINE_HEIGHT);
    const newIndex = lines.findIndex(({ key }) => key === before[oldIndex]?.key);
    if (newIndex === oldIndex) return;
    scroller.current?.scrollTo(0, newIndex < 0 ? 0 : scrollTop + (newIndex - oldIndex) * EVENT_LINE_HEIGHT);
  });
}

export const FeedRows = memo(function FeedRows(props: Props): ReactNode {
  const { lines, exactTimes, scroller, handlers, onScrolled, onNearTop, onNearBottom, onOpen, onToggle } =
    props;
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => EVENT_LINE_HEIGHT,
    overscan: 4,
  });
  useAnchor(props);
  const items = list.getVirtualItems();
  const rowKeys = useRowKeys(items.map(({ index }) => (lines[index] as Line).key));
  const readAhead = useCallback(() => {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    if (scrollTop < READ_AHEAD * EVENT_LINE_HEIGHT) onNearTop();
    if (scrollHeight - scrollTop - clientHeight < READ_AHEAD * EVENT_LINE_HEIGHT) onNearBottom();
  }, [scroller, onNearTop, onNearBottom]);
  useEffect(readAhead, [readAhead, lines]);

  function onScroll({ currentTarget }: UIEvent): void {
    onScrolled(currentTarget.scrollTop > 0);
    // Even if the same rows are in view: a scrollbar that is held at an end returns there after every page.
    readAhead();
  }

  return (
    <div
      ref={scroller}
      className={styles.scroller}
      role="group"
      aria-label="Events, newest first"
      tabIndex={0}
      onScroll={onScroll}
      {...handlers}
    >
      <ol className={styles.rows} style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const line = lines[index] as Line;
          const marks = line.kind !== 'part' && { 'data-testid': 'feed-row', 'data-seq': line.event.seq };
          return (
            <li
              key={rowKeys.get(line.key)}
              style={{ transform: `translateY(${start}px)`, height: EVENT_LINE_HEIGHT }}
              {...marks}
            >
              <FeedLine line={line} exactTime={exactTimes} onOpen={onOpen} onToggle={onToggle} />
            </li>
          );
        })}
      </ol>
    </div>
  );
});
