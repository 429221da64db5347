import { nameOf, type Profile } from '@/domain/profile';
import { searchWordsOf } from '@/domain/search';
import { fold } from '@/domain/text';
import { yearOf } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';

/** The fields that follow from others. `sortName` puts Élodie among the Es. */
export const derivedFields = (
  profile: Profile,
): { birthYear: number; sortName: string; searchWords: string[] } => ({
  birthYear: profile.birthDate ? yearOf(profile.birthDate) : profile.birthYear,
  sortName: fold(nameOf(profile)),
  searchWords: searchWordsOf(profile),
});

export const profileRules: WriteRules<'profiles'> = {
  collection: 'profiles',
  fields: PROFILE_RULES,
  review({ row, now }) {
    refuseAny(profileProblems(row, now));
    return derivedFields(row);
  },
};
