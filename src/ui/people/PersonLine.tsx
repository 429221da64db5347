import type { ReactNode } from 'react';
import { ageOf, nameOf, type Profile } from '@/domain/profile';
import { useClockDate } from '@/ui/time/useClockDate';
import { AvailabilityTag } from './AvailabilityTag';
import { Avatar } from './Avatar';
import styles from './PersonLine.module.css';

/** A name with enough beside it to tell namesakes apart. */
export function PersonLine({ profile }: { profile: Profile }): ReactNode {
  const age = ageOf(profile, useClockDate());
  const details = [age && `${age.approximate ? '~' : ''}${age.years}`, profile.city, profile.occupation];
  return (
    <span className={styles.line}>
      <Avatar id={profile.id} name={nameOf(profile)} photo={profile.photos[0]} />
      <bdi>{nameOf(profile)}</bdi> <small>{details.filter(Boolean).join(' · ')}</small>
      <AvailabilityTag availability={profile.availability} />
    </span>
  );
}
