import type { ReactNode } from 'react';
import { ageOf, nameOf, type Profile } from '@/domain/profile';
import type { CalendarDate } from '@/domain/time';
import { useClockDate } from '@/ui/time/useClockDate';
import { AvailabilityTag } from './AvailabilityTag';
import { Avatar } from './Avatar';
import styles from './PersonLine.module.css';

/** Age, place and work, as far as they are known. */
export function factsOf(profile: Profile, today: CalendarDate): string {
  const age = ageOf(profile, today);
  return [age && `${age.approximate ? '~' : ''}${age.years}`, profile.city, profile.occupation]
    .filter(Boolean)
    .join(' · ');
}

/** A name with enough beside it to tell namesakes apart. */
export function PersonLine({ profile }: { profile: Profile }): ReactNode {
  const today = useClockDate();
  return (
    <span className={styles.line}>
      <Avatar id={profile.id} name={nameOf(profile)} photo={profile.photos[0]} />
      <bdi>{nameOf(profile)}</bdi> <small>{factsOf(profile, today)}</small>
      <AvailabilityTag availability={profile.availability} />
    </span>
  );
}
