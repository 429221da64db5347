import {
  type BuiltInPreference,
  type Consent,
  type Gender,
  GENDERS,
  type Preference,
} from '@/domain/profile';
import { isOwnCriterion, questionOf } from '@/domain/suggestions/ownChecks';
import { rangeWords } from '@/domain/suggestions/rangeWords';
import { capitalise, listOf } from '@/domain/text';
import type { Units } from '@/domain/units';

export const SOUGHT: Record<Gender, string> = { woman: 'Women', man: 'Men', nonbinary: 'Nonbinary people' };

export const SOUGHT_CHOICES = GENDERS.map((value) => ({ value, label: SOUGHT[value] }));

export const seekingText = (seeking: readonly Gender[]): string =>
  seeking.length === GENDERS.length
    ? 'Everyone'
    : capitalise(seeking.map((gender) => SOUGHT[gender].toLowerCase()).join(', '));

export const CRITERIA: Record<BuiltInPreference['criterion'], { label: string }> = {
  age: { label: 'Age' },
  heightCm: { label: 'Height' },
  distanceKm: { label: 'Distance' },
  smoking: { label: 'Smokes' },
  children: { label: 'Has children' },
  wantsChildren: { label: 'Wants children' },
  religion: { label: 'Religion' },
  education: { label: 'Education' },
  languages: { label: 'Languages' },
  interests: { label: 'Interests' },
};

export const criterionLabel = (criterion: Preference['criterion']): string =>
  isOwnCriterion(criterion) ? questionOf(criterion) : CRITERIA[criterion].label;

export const WEIGHT_WORDS = { must: 'Must', 3: 'Strong wish', 2: 'Wish', 1: 'Slight wish' } as const;

/** `36 to 46`, `up to 50 km`, `no or sometimes` */
export function preferenceText(preference: Preference, units: Units): string {
  if ('anyOf' in preference) return listOf(preference.anyOf, 'or');
  if (!('contains' in preference)) return rangeWords(preference, units, ['from', 'up to']);
  return preference.contains.length > 0 ? `mentions ${listOf(preference.contains, 'or')}` : '';
}

export const PURPOSES: Record<Consent['purpose'], string> = {
  matchmaking: 'Matchmaking',
  sharing: 'Sharing their profile',
  marketing: 'Marketing',
};
