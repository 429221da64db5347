import { firstNameOf } from './desk/firstName';
import { ageOf, type Profile } from './profile';
import { consentTo } from './consent';
import type { CalendarDate } from './time';

/** All that one person is shown of another before they are introduced. */
export interface Card {
  firstName: string;
  age?: number;
  summary: string;
  /** How many there are. */
  photos: number;
}

export const cardOf = (profile: Profile, today: CalendarDate): Card => ({
  firstName: firstNameOf(profile.name),
  age: ageOf(profile, today)?.years,
  summary: profile.bio,
  photos: profile.photos.length,
});

/** Whether `viewer`, who is not staff, may see this person's card. */
export const mayBeShown = (person: Profile, viewer: Profile): boolean =>
  person.status === 'active' &&
  consentTo(person, 'sharing') === true &&
  consentTo(person, 'matchmaking') !== false &&
  !person.neverIntroduce.includes(viewer.id) &&
  !viewer.neverIntroduce.includes(person.id);

export const PASS_REASONS = [
  'No spark',
  'Age',
  'Lifestyle',
  'Different goals',
  'We know each other',
] as const;
