import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { kindOf, type LogEvent } from '@/domain/event';
import type { EventFilter } from '@/domain/eventFilter';
import { useHistory } from '@/store/history';
import { EventChanges } from '@/ui/events/EventChanges';
import { EventSentence } from '@/ui/events/EventSentence';
import { Notice } from '@/ui/states/Notice';
import { Empty, Loading } from '@/ui/states/States';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Record.module.css';

function Entry({ event }: { event: LogEvent }): ReactNode {
  const [open, setOpen] = useState(kindOf(event)?.change === 'update');
  return (
    <li>
      <header>
        <EventSentence event={event} />
        <RelativeTime at={event.at} />
        <Button type="text" size="small" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'Less' : 'Details'}
        </Button>
      </header>
      {open && <EventChanges event={event} />}
    </li>
  );
}

/** Who changed what and when, from the log. */
export function HistoryTab({ filter }: { filter: EventFilter }): ReactNode {
  const { events, loading, hasMore, loadMore, failure } = useHistory(filter);
  return (
    <>
      <ol className={styles.history} aria-label="History">
        {events.map((event) => (
          <Entry key={event.seq} event={event} />
        ))}
      </ol>
      {failure && <Notice tone="danger">The history did not load: {failure.message}</Notice>}
      {events.length === 0 &&
        !failure &&
        (loading ? <Loading /> : <Empty title="The log has nothing about this" />)}
      {(failure ?? (hasMore && events.length > 0)) && (
        <Button block loading={loading && !failure} onClick={loadMore}>
          {failure ? 'Try again' : 'Show earlier'}
        </Button>
      )}
    </>
  );
}
