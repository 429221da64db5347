import HeartOutlined from '@ant-design/icons/HeartOutlined';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Query } from '@/domain/query';
import { useAppSelector, useRows } from '@/store/hooks';
import { selectFeed } from '@/store/selectors';
import { EVENT_LINE_HEIGHT, EventLine } from '@/ui/events/EventLine';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { useThrottled } from '@/ui/live/useThrottled';
import { listLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { Awaited } from '@/ui/states/Awaited';
import { Empty, Loading } from '@/ui/states/States';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Home.module.css';

const ROWS = 14;
const REPAINT_GAP_MS = 500;
const NEWEST_MATCHES: Query<'matches'> = { collection: 'matches', sort: ['-at'], perPage: ROWS };

export function LatestMatches(): ReactNode {
  const { rows, failure } = useRows(NEWEST_MATCHES);
  const [attended, handlers] = useAttention();
  const matches = useHeld(rows, attended);
  return (
    <Panel title="Latest matches" aside={<Link href={listLink('matches')}>All matches</Link>} flush>
      {!matches && <Awaited what="The matches" failure={failure} rows={ROWS} />}
      {matches?.length === 0 && (
        <Empty title="No matches yet" icon={<HeartOutlined />}>
          Two people match when each likes the other.
        </Empty>
      )}
      <ol className={styles.rows} {...handlers}>
        {matches?.map(({ id, profileA, profileB, at }) => (
          <li key={id} className={styles.match} style={{ height: EVENT_LINE_HEIGHT }}>
            <PersonChip id={profileA} />
            <PersonChip id={profileB} />
            <RelativeTime at={at} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function LatestEvents(): ReactNode {
  const [attended, handlers] = useAttention();
  const events = useHeld(useThrottled(useAppSelector(selectFeed), REPAINT_GAP_MS), attended);
  return (
    <Panel title="Latest events" aside={<Link href="/livefeed">Open the feed</Link>} flush>
      {events.length === 0 && <Loading rows={ROWS} />}
      <ol className={styles.rows} {...handlers}>
        {events.slice(0, ROWS).map((event) => (
          <li key={event.seq}>
            <EventLine event={event} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
