import { consentTo } from './consent';
import type { Profile } from './profile';

/** Whether someone may hold a link, be written to and come to an evening. */
export const mayTakePart = (profile: Profile): boolean =>
  profile.status !== 'suspended' &&
  profile.status !== 'archived' &&
  consentTo(profile, 'matchmaking') !== false;

export const MAY_NOT_TAKE_PART = 'This person is suspended or archived, or has withdrawn their consent.';
