import { MOST_REASONS, REASON_LENGTH, SUGGESTION_STATUSES } from '@/domain/suggestion';
import { toInstant } from '@/domain/time';
import { instant, listOfValues, numberBetween, oneOf, orUnknown, text } from '@/domain/validation/rules';
import { pastTimeProblem } from '@/domain/validation/swipeRules';
import { chargeForStep, chargeForSuggestion } from '@/server/desk/charges';
import { unknownPeople } from '@/server/profiles/unknownPeople';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import type { WriteRules } from '@/server/writes/writeRules';
import { reviewProposal } from './proposing';

export const suggestionRules: WriteRules<'suggestions'> = {
  collection: 'suggestions',
  fields: {
    chance: orUnknown(numberBetween(0, 1), 0),
    reasons: listOfValues(text(REASON_LENGTH), MOST_REASONS),
    override: text(REASON_LENGTH),
    status: orUnknown(oneOf(SUGGESTION_STATUSES), 'proposed'),
    at: instant,
  },
  fixed: ['customer', 'profile', 'candidate', 'proposedBy'],
  review(context) {
    const { app, caller, now, row, stored } = context;
    const { profile } =
      findRow(app, 'customers', row.customer) ?? refuseFields({ customer: 'There is no such customer.' });
    refuseAny(unknownPeople(app, { candidate: row.candidate }));
    if (row.candidate === profile) refuseFields({ candidate: 'Nobody can be suggested to themself.' });
    const problem = pastTimeProblem(row.at, now);
    if (problem) refuseFields({ at: problem });
    return {
      ...reviewProposal({ ...context, row: { ...row, profile } }),
      profile,
      proposedBy: stored?.proposedBy ?? caller.id,
      at: row.at || toInstant(now.epochMs),
    };
  },
  afterSave(context) {
    if (!context.stored) chargeForSuggestion(context, context.row);
  },
  afterAnyUpdate: chargeForStep,
};
