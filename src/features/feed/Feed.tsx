import { Button } from 'antd';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { LogEvent } from '@/domain/event';
import type { EventFilter } from '@/domain/eventFilter';
import type { Id } from '@/domain/ids';
import { useFeedReader } from '@/store/history';
import { useAppSelector } from '@/store/hooks';
import { selectIsReplaying } from '@/store/selectors';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { Empty, Loading } from '@/ui/states/States';
import { EventDrawer } from './EventDrawer';
import { feedLink, isFiltered } from './feedAddress';
import { FeedControls } from './FeedControls';
import { FeedRows } from './FeedRows';
import { linesOf } from './lines';

const EVENTS_KEPT = 1000;

export function Feed({ filter }: { filter: EventFilter }): ReactNode {
  // Scrolling, pointing and opening an event hold the feed too, but only while they last.
  const [paused, setPaused] = useState(false);
  const [reading, reader] = useFeedReader({ filter, fold: true, capacity: EVENTS_KEPT }, paused);
  const { events, imports, waiting, hasOlder, hasNewer, failure, landings } = reading;
  const replaying = useAppSelector(selectIsReplaying);
  const scroller = useRef<HTMLDivElement>(null);
  const [attended, handlers, releaseAttention] = useAttention();
  const [scrolled, setScrolled] = useState(false);
  const [jumped, setJumped] = useState(false);
  const [opened, setOpened] = useState<LogEvent>();
  const [expanded, setExpanded] = useState<Id[]>([]);
  const stopped = paused || scrolled;
  // After a fresh start the open event may be one that was blanked.
  const freshStarts = useAppSelector((state) => state.freshStarts);
  useEffect(() => setOpened(undefined), [freshStarts]);
  const held = stopped || attended || opened !== undefined;
  useEffect(() => reader.hold(held), [reader, held]);

  // Another filter is another list, which starts at its top. A pause by the button goes on.
  const list = `${feedLink(filter)} ${landings}`;
  useEffect(() => setScrolled(false), [list]);

  const lines = useMemo(() => linesOf({ events, imports }, expanded), [events, imports, expanded]);
  const toggle = useCallback(
    (batch: Id) =>
      setExpanded((all) => (all.includes(batch) ? all.filter((id) => id !== batch) : [...all, batch])),
    [],
  );
  // The top of the list is not the top of the feed while newer rows are still to be loaded.
  const onScrolled = useCallback(
    (away: boolean) => setScrolled((was) => away || (was && hasNewer)),
    [hasNewer],
  );

  const pause = useCallback(() => setPaused(true), []);
  const close = useCallback(() => setOpened(undefined), []);

  const resume = useCallback(() => {
    scroller.current?.scrollTo(0, 0);
    setScrolled(false);
    releaseAttention();
    setJumped(false);
    setPaused(false);
  }, [releaseAttention]);

  const jump = useCallback(
    (epochMs: number) => {
      setPaused(true);
      setJumped(true);
      reader.jumpTo(epochMs);
    },
    [reader],
  );

  const footer = failure && (
    <>
      <span role="alert">Some events could not be loaded. {failure.message}</span>
      <Button onClick={reader.retry}>Try again</Button>
    </>
  );
  return (
    <Panel flush fill footer={footer}>
      <FeedControls stopped={stopped} waiting={waiting} onPause={pause} onResume={resume} onJump={jump} />
      {lines.length === 0 && (hasOlder || hasNewer ? !failure && <Loading /> : <NoEvents filter={filter} />)}
      <FeedRows
        key={list}
        lines={lines}
        anchored={held}
        exactTimes={replaying || jumped}
        scroller={scroller}
        handlers={handlers}
        onScrolled={onScrolled}
        onNearTop={reader.loadNewer}
        onNearBottom={reader.loadOlder}
        onOpen={setOpened}
        onToggle={toggle}
      />
      <EventDrawer event={opened} onClose={close} />
    </Panel>
  );
}

function NoEvents({ filter }: { filter: EventFilter }): ReactNode {
  return isFiltered(filter) ? (
    <Empty title="No event matches">
      The whole log was searched. New events that match will appear here.
    </Empty>
  ) : (
    <Empty title="Nothing has happened yet">Each change appears here as it is made.</Empty>
  );
}
