import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import { listOf } from '@/domain/text';
import { EventLine, EventTime } from '@/ui/events/EventLine';
import { PersonChip } from '@/ui/people/PersonChip';
import { countedType } from './eventTypes';
import { feedLink } from './feedAddress';
import styles from './FeedRows.module.css';
import type { Line } from './lines';

export interface LineActions {
  onOpen: (event: LogEvent) => void;
  onToggle: (batch: Id) => void;
}

const CHEVRON = (
  <svg className={styles.chevron} viewBox="0 0 16 16" aria-hidden>
    <path d="m6 3.5 4.5 4.5L6 12.5" />
  </svg>
);

interface Props extends LineActions {
  line: Line;
  exactTime: boolean;
}

export function FeedLine({ line, exactTime, onOpen, onToggle }: Props): ReactNode {
  const { event } = line;
  if (line.kind === 'part') {
    return (
      <Link className={styles.part} href={feedLink({ batch: event.batch, types: [line.type] })}>
        {countedType(line.type, line.count)} <span>Show each</span>
      </Link>
    );
  }
  if (line.kind === 'import') {
    const counts = line.counts.map(([type, count]) => countedType(type, count));
    return (
      <button
        type="button"
        className={styles.import}
        aria-expanded={line.expanded}
        onClick={() => onToggle(event.batch)}
      >
        {CHEVRON}
        <span className={styles.summary}>
          <strong>Import:</strong> {listOf(counts, 'and')}
        </span>
        {event.actor && (
          <span className={styles.actor}>
            by <PersonChip id={event.actor} staff />
          </span>
        )}
        <EventTime at={event.at} exact={exactTime} />
      </button>
    );
  }
  return (
    <>
      <EventLine event={event} exactTime={exactTime} />
      <button type="button" className={styles.open} aria-label="What changed" onClick={() => onOpen(event)}>
        {CHEVRON}
      </button>
    </>
  );
}
