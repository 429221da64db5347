import { cardNameOf } from './cardName';
import { consentTo } from './consent';
import { ageOf, type Profile } from './profile';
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
  firstName: cardNameOf(profile),
  age: ageOf(profile, today)?.years,
  // A tablet may hold a row from before there were summaries.
  summary: profile.summary ?? '',
  photos: profile.photos.length,
});

/** Why `viewer`, who is not staff, may not see this person's card, in words that follow the person's name. */
export function whyWithheld(person: Profile, viewer: Profile): string | undefined {
  if (person.status !== 'active') return `is ${person.status}`;
  if (consentTo(person, 'matchmaking') === false) return 'has withdrawn consent to matchmaking';
  if (consentTo(person, 'sharing') !== true) return 'has not consented to sharing their profile';
  const isBlocked = person.neverIntroduce.includes(viewer.id) || viewer.neverIntroduce.includes(person.id);
  return isBlocked ? 'must never be introduced to them' : undefined;
}

export const mayBeShown = (person: Profile, viewer: Profile): boolean => !whyWithheld(person, viewer);

export const PASS_REASONS = [
  'No spark',
  'Age',
  'Lifestyle',
  'Different goals',
  'We know each other',
] as const;
