import { consentTo } from '@/domain/consent';
import type { Profile } from '@/domain/profile';

export const mayHoldLink = (profile: Profile): boolean =>
  profile.status !== 'suspended' &&
  profile.status !== 'archived' &&
  consentTo(profile, 'matchmaking') !== false;
