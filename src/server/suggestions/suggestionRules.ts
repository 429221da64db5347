import { WHY_LENGTH } from '@/domain/introductions/pitch';
import { MOST_REASONS, REASON_LENGTH, type Suggestion, SUGGESTION_STATUSES } from '@/domain/suggestion';
import { toInstant } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { instant, listOfValues, numberBetween, oneOf, orUnknown, text } from '@/domain/validation/rules';
import { pastTimeProblem } from '@/domain/validation/swipeRules';
import { chargeForStep, chargeForSuggestion } from '@/server/desk/charges';
import { followAnswer } from '@/server/introductions/secondSide';
import { unknownPeople } from '@/server/profiles/unknownPeople';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import type { WriteRules } from '@/server/writes/writeRules';
import { answersFor } from './answerSql';
import { reviewProposal } from './proposing';

const NOT_PITCHED = { first: '', pitchedAt: '', pitchedBy: '', secondDraft: null, remindedAt: '' } as const;

/** Putting it back on the shortlist must not put the card back on the candidate's link. */
function afterStep(row: Suggestion, stored: Suggestion | undefined): Partial<Suggestion> {
  if (!stored || row.status === stored.status) return {};
  const isPutBack = ['proposed', 'shortlisted'].includes(row.status) && row.pitchedAt === stored.pitchedAt;
  return { ...(isPutBack && NOT_PITCHED), unanswered: row.unanswered && row.status === 'withdrawn' };
}

export const suggestionRules: WriteRules<'suggestions'> = {
  collection: 'suggestions',
  fields: {
    chance: orUnknown(numberBetween(0, 1), 0),
    reasons: listOfValues(text(REASON_LENGTH), MOST_REASONS),
    override: text(REASON_LENGTH),
    status: orUnknown(oneOf(SUGGESTION_STATUSES), 'proposed'),
    at: instant,
    whyForCustomer: text(WHY_LENGTH),
    whyForCandidate: text(WHY_LENGTH),
    snoozedUntil: contractDate,
  },
  derived: {
    fields: [...Object.keys(NOT_PITCHED), 'candidateAnswer', 'waitingSince', 'unanswered'],
    reason: 'Follows from the pitch and its answers, and cannot be written.',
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
    const decided = {
      ...afterStep(row, stored),
      ...reviewProposal({ ...context, row: { ...row, profile } }),
      profile,
      proposedBy: stored?.proposedBy ?? caller.id,
      at: row.at || toInstant(now.epochMs),
    };
    return { ...decided, ...answersFor(app, { ...row, ...decided }) };
  },
  afterSave(context) {
    if (!context.stored) chargeForSuggestion(context, context.row);
  },
  afterAnyUpdate(writer, row, update) {
    chargeForStep(writer, row, update);
    followAnswer(writer, row, update);
  },
};
