import { awaitedDate } from '@/domain/desk/stages';
import type { Feedback } from '@/domain/feedback';
import type { Id } from '@/domain/ids';
import { type Match, owesFeedback, partnerOf, verdictOf, verdictsFrom } from '@/domain/match';
import { searchable } from '@/domain/search';
import { FEEDBACK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { changesBetween } from '@/domain/values';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { updateRow } from '@/server/writes/save';
import type { WriteContext, Writer, WriteRules } from '@/server/writes/writeRules';
import { calendarOf } from './charges';

/** Brings a match into line with its feedback. False when it already is. */
export function copyVerdicts(writer: Writer, match: Match): boolean {
  const feedback = selectRows(writer.app, 'feedback', '"match" = {:id}', { id: match.id });
  const isSilent = (side: Id): boolean =>
    !feedback.some(({ profile, dateNumber }) => profile === side && dateNumber === match.dateNumber - 1);
  const { values } = changesBetween(match, {
    ...verdictsFrom(match, feedback),
    owesA: match.owesA && isSilent(match.profileA),
    owesB: match.owesB && isSilent(match.profileB),
  });
  const differs = Object.keys(values).length > 0;
  if (differs) updateRow(writer, 'matches', match.id, values);
  return differs;
}

/** For a merge, which joins matches and their feedback in SQL. */
export function copyVerdictsOf(writer: Writer, profile: Id): void {
  const theirs = `(profileA = {:profile} OR profileB = {:profile}) AND +metAt != ''`;
  for (const match of selectRows(writer.app, 'matches', theirs, { profile })) copyVerdicts(writer, match);
}

function copyToMatch(context: WriteContext<Feedback>): void {
  const match = findRow(context.app, 'matches', context.row.match);
  if (match) copyVerdicts(context, match);
}

/** What was said about one date may arrive after the next has been booked, or held. */
function dateOf(context: WriteContext<Feedback>, match: Match): number {
  const { profile, dateNumber } = context.row;
  const isEarlier = dateNumber > 0 && dateNumber < match.dateNumber;
  if (isEarlier && dateNumber === match.dateNumber - 1 && owesFeedback(match, profile)) return dateNumber;
  if (isEarlier) refuseFields({ verdict: 'Their feedback on that date is no longer awaited.' });
  if (verdictOf(match, profile))
    refuseFields({ verdict: 'Their feedback on this date is already recorded.' });
  return (
    awaitedDate(match, profile, calendarOf(context).now) ||
    refuseFields({ match: 'Their date has not taken place.' })
  );
}

export const feedbackRules: WriteRules<'feedback'> = {
  collection: 'feedback',
  fields: FEEDBACK_RULES,
  fixed: ['match', 'profile', 'about', 'dateNumber', 'enteredBy'],
  review(context) {
    const { app, caller, row, stored } = context;
    refuseAny(missing(row, 'verdict'));
    const searchWords = [searchable(row.comment)];
    if (stored) return { searchWords } as Partial<Feedback>;
    const match = findRow(app, 'matches', row.match) ?? refuseFields({ match: 'There is no such match.' });
    if (row.profile !== match.profileA && row.profile !== match.profileB)
      refuseFields({ profile: 'Must be one of the two.' });
    return {
      about: partnerOf(match, row.profile),
      dateNumber: dateOf(context, match),
      enteredBy: caller.id,
      searchWords,
    };
  },
  afterSave: copyToMatch,
  afterDelete: copyToMatch,
};
