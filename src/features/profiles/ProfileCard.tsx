import type { ReactNode } from 'react';
import { nameOf, type Profile } from '@/domain/profile';
import { StatusTag } from '@/ui/tags/Tag';
import { AgeAndCity } from '@/records/people/Age';
import { Portrait } from '@/records/people/Portrait';
import styles from '@/records/people/Profile.module.css';

export function ProfileCard({ row: profile }: { row: Profile }): ReactNode {
  return (
    <div className={styles.card}>
      <Portrait profile={profile} />
      <bdi>{nameOf(profile)}</bdi>
      <small>
        <AgeAndCity profile={profile} />
      </small>
      <small>{profile.occupation}</small>
      {profile.status !== 'active' && (
        <span className={styles.corner}>
          <StatusTag status={profile.status} />
        </span>
      )}
    </div>
  );
}
