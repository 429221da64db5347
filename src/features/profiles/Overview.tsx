import type { ReactNode } from 'react';
import type { Profile } from '@/domain/profile';
import { Highlights } from '@/records/people/Highlights';
import { Identity } from '@/records/people/Identity';
import styles from '@/records/people/Profile.module.css';
import { Details } from './Details';

/** A short look at the person's page. */
export function Overview({ row: profile }: { row: Profile }): ReactNode {
  return (
    <div className={styles.stack}>
      <Identity profile={profile} />
      <Highlights profile={profile} />
      <div>
        <Details profile={profile} short />
      </div>
    </div>
  );
}
