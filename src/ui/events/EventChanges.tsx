import type { ReactNode } from 'react';
import type { LogEvent } from '@/domain/event';
import { capitalise } from '@/domain/text';
import { changesOf } from './changes';
import styles from './EventChanges.module.css';
import { FieldValue } from './FieldValue';
import { fieldWords } from './fieldWords';

/** What an event changed: each field with its old and its new value. */
export function EventChanges({ event }: { event: LogEvent }): ReactNode {
  const changes = changesOf(event);
  if (changes.length === 0) return <p className={styles.none}>The log holds no details of this event.</p>;
  const sides = [
    ...(event.before ? [{ side: 'before', title: 'Before' } as const] : []),
    ...(event.data ? [{ side: 'after', title: event.before ? 'After' : 'Value' } as const] : []),
  ];
  return (
    <table className={styles.changes}>
      <thead>
        <tr>
          <th scope="col">Field</th>
          {sides.map(({ side, title }) => (
            <th key={side} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.field}>
            <th scope="row">{capitalise(fieldWords(change.field))}</th>
            {sides.map(({ side }) => (
              <td key={side} data-side={side}>
                <FieldValue field={change.field} value={change[side]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
