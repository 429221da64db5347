import { grownConsent } from '@/domain/consent';
import { nameOf, type Profile } from '@/domain/profile';
import { AFTER_EVERY_CITY } from '@/domain/query';
import { searchWordsOf } from '@/domain/search';
import { fold } from '@/domain/text';
import { toInstant, yearOf } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { noteLostDatesOf } from '@/server/desk/lostDates';
import { MERGED_AWAY, wasMergedAway } from '@/server/ingest/survivors';
import { waiveDebts } from '@/server/money/waiveDebts';
import { refuse, refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';
import { ERASED, erasedAmong } from './erasedPeople';
import { locator } from './locations';
import { answerChecker } from './questions';

/** The fields that follow from others. `sortName` puts Élodie among the Es. */
export const derivedFields = (
  profile: Profile,
): { birthYear: number; sortName: string; sortCity: string; searchWords: string[] } => ({
  birthYear: profile.birthDate ? yearOf(profile.birthDate) : profile.birthYear,
  sortName: fold(nameOf(profile)),
  sortCity: fold(profile.city) || AFTER_EVERY_CITY,
  searchWords: searchWordsOf(profile),
});

export const profileRules: WriteRules<'profiles'> = {
  collection: 'profiles',
  fields: PROFILE_RULES,
  derived: { fields: ['availability'], reason: 'It follows from the person’s matches.' },
  review({ app, caller, row, stored, now }) {
    refuseAny(profileProblems(row, now));
    refuseAny(answerChecker(app)(row, stored));
    // An integration can only create a profile this way.
    const isFromIntegration = caller.role === 'integration';
    if (isFromIntegration && erasedAmong(app, [row]).size > 0) refuse(400, ERASED);
    if (isFromIntegration && wasMergedAway(app, row)) refuse(400, MERGED_AWAY);
    return {
      ...derivedFields(row),
      consent: grownConsent(stored?.consent ?? [], row.consent ?? [], toInstant(now.epochMs)),
      location: locator(app)(row, stored),
      ...(isFromIntegration && { summary: '', cardAnswers: null }),
    };
  },
  beforeDelete(context) {
    noteLostDatesOf(context, context.row.id);
    waiveDebts(context, [context.row.id]);
  },
};
