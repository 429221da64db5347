import type { ReactNode } from 'react';
import type { LogEvent } from '@/domain/event';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './Events.module.css';
import { sentenceOf } from './sentences';

function personAt(place: string, event: LogEvent): ReactNode {
  const id = place === 'staff' ? event.record : event.people?.[Number(place)];
  return id ? <PersonChip key={place} id={id} staff={place === 'staff'} /> : 'someone';
}

/** What happened and to whom, then who did it. */
export function EventSentence({ event }: { event: LogEvent }): ReactNode {
  // Splitting on a group leaves words at the even positions and places at the odd ones.
  const parts = sentenceOf(event).split(/\{(\w+)\}/);
  return (
    <span className={styles.sentence}>
      <span className={styles.words}>
        {parts.map((part, index) => (index % 2 === 0 ? part : personAt(part, event)))}
      </span>
      {event.actor && (
        <span className={styles.actor}>
          {' by '}
          <PersonChip id={event.actor} staff />
        </span>
      )}
    </span>
  );
}
