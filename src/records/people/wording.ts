import { type Consent, type Gender, GENDERS, type Preference } from '@/domain/profile';
import { capitalise, listOf } from '@/domain/text';

export const SOUGHT: Record<Gender, string> = { woman: 'Women', man: 'Men', nonbinary: 'Nonbinary people' };

export const SOUGHT_CHOICES = GENDERS.map((value) => ({ value, label: SOUGHT[value] }));

export const seekingText = (seeking: readonly Gender[]): string =>
  seeking.length === GENDERS.length
    ? 'Everyone'
    : capitalise(seeking.map((gender) => SOUGHT[gender].toLowerCase()).join(', '));

export const CRITERIA: Record<Preference['criterion'], { label: string; unit?: string }> = {
  age: { label: 'Age' },
  heightCm: { label: 'Height', unit: 'cm' },
  distanceKm: { label: 'Distance', unit: 'km' },
  smoking: { label: 'Smokes' },
  children: { label: 'Has children' },
  wantsChildren: { label: 'Wants children' },
  religion: { label: 'Religion' },
  education: { label: 'Education' },
  languages: { label: 'Languages' },
  interests: { label: 'Interests' },
};

export const WEIGHT_WORDS = { must: 'Must', 3: 'Strong wish', 2: 'Wish', 1: 'Slight wish' } as const;

/** `36 to 46`, `up to 50 km`, `no or sometimes` */
export function preferenceText(preference: Preference): string {
  if ('anyOf' in preference) return listOf(preference.anyOf, 'or');
  const { min, max, criterion } = preference;
  const range = min && max ? `${min} to ${max}` : min ? `from ${min}` : max && `up to ${max}`;
  return range ? `${range} ${CRITERIA[criterion].unit ?? ''}`.trim() : '';
}

export const PURPOSES: Record<Consent['purpose'], string> = {
  matchmaking: 'Matchmaking',
  sharing: 'Sharing their profile',
  marketing: 'Marketing',
};
