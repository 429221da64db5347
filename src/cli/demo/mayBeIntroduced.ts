import { consentTo } from '@/domain/consent';
import type { Profile } from '@/domain/profile';

/** The server refuses to introduce the rest, and some sample people are among them on purpose. */
export const mayBeIntroduced = (person: Pick<Profile, 'status' | 'consent'>): boolean =>
  person.status !== 'suspended' &&
  consentTo(person, 'matchmaking') !== false &&
  consentTo(person, 'sharing') !== false;
