import { takesFeedback } from '@/domain/desk/stages';
import type { Feedback, Verdict } from '@/domain/feedback';
import { partnerOf, verdictOf } from '@/domain/match';
import { FEEDBACK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { updateRow } from '@/server/writes/save';
import type { WriteContext, WriteRules } from '@/server/writes/writeRules';
import { calendarOf } from './charges';

function copyToMatch(context: WriteContext<Feedback>, verdict: Verdict | ''): void {
  const { app, row } = context;
  const match = findRow(app, 'matches', row.match);
  if (match?.dateNumber !== row.dateNumber) return;
  updateRow(context, 'matches', match.id, {
    [row.profile === match.profileA ? 'verdictA' : 'verdictB']: verdict,
  });
}

export const feedbackRules: WriteRules<'feedback'> = {
  collection: 'feedback',
  fields: FEEDBACK_RULES,
  fixed: ['match', 'profile', 'about', 'dateNumber', 'enteredBy'],
  review(context) {
    const { app, caller, row, stored } = context;
    refuseAny(missing(row, 'verdict'));
    if (stored) return undefined;
    const match = findRow(app, 'matches', row.match) ?? refuseFields({ match: 'There is no such match.' });
    if (row.profile !== match.profileA && row.profile !== match.profileB)
      refuseFields({ profile: 'Must be one of the two.' });
    if (!takesFeedback(match, calendarOf(context).now))
      refuseFields({ match: 'Their date has not taken place.' });
    if (verdictOf(match, row.profile))
      refuseFields({ verdict: 'Their feedback on this date is already recorded.' });
    return { about: partnerOf(match, row.profile), dateNumber: match.dateNumber, enteredBy: caller.id };
  },
  afterSave: (context) => copyToMatch(context, context.row.verdict),
  afterDelete: (context) => copyToMatch(context, ''),
};
