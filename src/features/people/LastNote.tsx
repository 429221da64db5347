import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { notesOn } from '@/records/people/queries';
import { useRows } from '@/store/hooks';
import { RelativeTime } from '@/ui/time/Times';
import styles from './People.module.css';

/** For screens too narrow to have the timeline in sight. */
export function LastNote({ person }: { person: Id }): ReactNode {
  const note = useRows(notesOn(person)).rows?.find(({ text }) => text);
  return (
    note && (
      <p className={styles.lastNote}>
        <small>
          Last {note.kind || 'note'}, <RelativeTime at={note.created} />:
        </small>{' '}
        <bdi>{note.text}</bdi>
      </p>
    )
  );
}
