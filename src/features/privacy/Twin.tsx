import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { AgeAndCity } from '@/records/people/Age';
import { useHeldRow } from '@/store/hooks';
import { PersonChip } from '@/ui/people/PersonChip';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Privacy.module.css';

/** Enough of a profile to tell whether it is the one beside it. A window further up holds the row. */
export function Twin({ id }: { id: Id }): ReactNode {
  const profile = useHeldRow('profiles', id);
  return (
    <div className={styles.twin}>
      <PersonChip id={id} />
      {profile && (
        <>
          <small>
            <AgeAndCity profile={profile} />
          </small>
          <small>{profile.email}</small>
          <small>{profile.phone}</small>
          <small>
            Added <RelativeTime at={profile.created} />
          </small>
        </>
      )}
    </div>
  );
}
