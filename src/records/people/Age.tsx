import type { ReactNode } from 'react';
import { ageOf, type Profile } from '@/domain/profile';
import { useClockDate } from '@/ui/time/useClockDate';

export function Age({ profile }: { profile: Profile }): ReactNode {
  const age = ageOf(profile, useClockDate());
  return age?.approximate ? <span title="Only the year of birth is known">~{age.years}</span> : age?.years;
}

/** `38 · Berlin` */
export function AgeAndCity({ profile }: { profile: Profile }): ReactNode {
  return (
    <span>
      <Age profile={profile} />
      {profile.birthYear > 0 && profile.city && ' · '}
      {profile.city}
    </span>
  );
}
