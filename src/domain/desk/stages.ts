import type { Id } from '@/domain/ids';
import { type Match, owesFeedback, type Stage, verdictOf, type Verdicts } from '@/domain/match';
import { listOf } from '@/domain/text';
import { addDays, type CalendarDate, type Instant } from '@/domain/time';
import type { Problems } from '@/domain/validation/rules';

/** Nothing leads back to `matched`: contacts cannot be unreleased. */
const MOVES: Record<Stage, readonly Stage[]> = {
  matched: ['introduced', 'ended'],
  introduced: ['date set', 'met', 'ended'],
  'date set': ['introduced', 'met', 'ended'],
  met: ['second date', 'relationship', 'ended'],
  'second date': ['relationship', 'ended'],
  relationship: ['ended'],
  ended: [],
};

const HAVING_MET: readonly Stage[] = ['met', 'second date', 'relationship'];
const AWAITING_FEEDBACK: readonly Stage[] = ['date set', 'met', 'second date'];

/** Where a booking takes a match, from each stage that allows one. */
export const STAGE_WHEN_BOOKED: Partial<Record<Stage, Stage>> = {
  introduced: 'date set',
  'date set': 'date set',
  met: 'second date',
  'second date': 'second date',
};

const areBothKeen = ({ verdictA, verdictB }: Verdicts): boolean => verdictA === 'keen' && verdictB === 'keen';

/** The stages that a match can return to after the meeting, as far as its dates and verdicts allow. */
export function stepsBack(match: Match): readonly Stage[] {
  const met: Stage[] = match.dateNumber > 1 || areBothKeen(match) ? [] : ['met'];
  if (match.stage === 'relationship') return [...met, 'second date'];
  return match.stage === 'second date' ? met : [];
}

export const movesFrom = (match: Match): readonly Stage[] =>
  match.stage === 'ended' && match.endedFrom
    ? [match.endedFrom]
    : [...stepsBack(match), ...MOVES[match.stage]];

export const takesFeedback = (match: Match, now: Instant): boolean =>
  (match.stage === 'ended' ? match.metAt : match.introducedAt) !== '' && match.dateAt <= now;

/** The number of the date that this side can speak about now: the latest that is unanswered. 0 when there is none. */
export function awaitedDate(match: Match, profile: Id, now: Instant): number {
  if (takesFeedback(match, now) && !verdictOf(match, profile)) return match.dateNumber;
  return owesFeedback(match, profile) ? match.dateNumber - 1 : 0;
}

export interface Calendar {
  now: Instant;
  /** The agency's day at a moment. */
  dayOf(moment: Instant): CalendarDate;
}

const isNew = (field: 'introducedAt' | 'metAt' | 'dateAt', stored: Match, wanted: Match): boolean =>
  wanted[field] !== '' && wanted[field] !== stored[field];

/** History comes with its times, and a time proves that the match passed through that stage. */
function startingStage(stored: Match, wanted: Match): Stage {
  let { stage } = stored;
  if (stage === 'matched' && isNew('introducedAt', stored, wanted)) stage = 'introduced';
  return MOVES[stage].includes('met') && isNew('metAt', stored, wanted) ? 'met' : stage;
}

function targetStage(stored: Match, wanted: Match): Stage {
  const isOnlyBooked = wanted.stage === stored.stage && isNew('dateAt', stored, wanted);
  return (isOnlyBooked && STAGE_WHEN_BOOKED[wanted.stage]) || wanted.stage;
}

function timeProblems(stored: Match, wanted: Match, from: Stage, now: Instant): Problems {
  for (const field of ['introducedAt', 'metAt'] as const) {
    if (wanted[field] === stored[field]) continue;
    if (stored[field]) return { [field]: 'Cannot be changed once it is set.' };
    if (wanted[field] > now || wanted[field] < '1970') return { [field]: 'Must be in the past, after 1970.' };
    if (from === stored.stage) return { [field]: `Cannot be set at the stage ${stored.stage}.` };
  }
  if (!isNew('metAt', stored, wanted)) return {};
  if (from !== 'met') return { metAt: 'They have not been introduced.' };
  return wanted.metAt < wanted.introducedAt ? { metAt: 'Must not be before the introduction.' } : {};
}

/** Why a match cannot become what is wanted; nothing when it can. */
export function moveProblems(stored: Match, wanted: Match, now: Instant): Problems {
  const from = startingStage(stored, wanted);
  const to = targetStage(stored, wanted);
  const allowed = movesFrom({ ...stored, stage: from });
  if (to !== from && !allowed.includes(to))
    return { stage: `From ${from}, a match can only move to ${listOf(allowed, 'or')}.` };
  if (to === 'ended' && !wanted.endReason) return { endReason: 'Say why it ended.' };
  if (to !== 'ended' && stored.stage !== 'ended' && (wanted.endReason || wanted.endNote))
    return { endReason: 'Only a match that has ended has a reason.' };
  if (isNew('dateAt', stored, wanted) && STAGE_WHEN_BOOKED[to] !== to)
    return { dateAt: `No date can be booked at the stage ${to}.` };
  if (to === 'met' && !wanted.metAt && wanted.dateAt > now)
    return { stage: 'Their date is still to come. If they met earlier, change its time first.' };
  return timeProblems(stored, wanted, from, now);
}

/** The day after the date, for as long as either side has yet to say how it went. */
function feedbackDueOf(match: Match, { now, dayOf }: Calendar): CalendarDate {
  if (match.stage === 'second date' && (match.owesA || match.owesB)) return match.feedbackDue || dayOf(now);
  const held = match.dateAt || (match.dateNumber <= 1 ? match.metAt : '');
  const isAwaited = AWAITING_FEEDBACK.includes(match.stage) && !(match.verdictA && match.verdictB);
  return isAwaited && held ? addDays(dayOf(held), 1) : '';
}

/** The match after a change that `moveProblems` allows, with all that follows from it. */
export function afterMove(stored: Match, wanted: Match, calendar: Calendar): Match {
  const stage = targetStage(stored, wanted);
  const match = { ...wanted, stage, endedFrom: stored.endedFrom };
  if (stage !== 'matched' && stage !== 'ended') match.introducedAt ||= calendar.now;
  if (match.introducedAt) match.dateNumber ||= 1;
  if (HAVING_MET.includes(stage) && !match.metAt)
    match.metAt =
      match.dateAt > match.introducedAt ? match.dateAt : match.dateAt ? match.introducedAt : calendar.now;

  if (stage === 'introduced') Object.assign(match, { dateAt: '', datePlace: '' });
  // Moving a later date that nobody has spoken about yet is not one more date.
  const isSpent = match.dateNumber === 1 || match.verdictA !== '' || match.verdictB !== '';
  if (stage === 'second date' && isNew('dateAt', stored, wanted) && isSpent)
    Object.assign(match, {
      ...(match.dateNumber > 1 &&
        stored.dateAt && { earlierDates: [...(stored.earlierDates ?? []), stored.dateAt] }),
      dateNumber: match.dateNumber + 1,
      verdictA: '',
      verdictB: '',
      owesA: stored.feedbackDue !== '' && !stored.verdictA,
      owesB: stored.feedbackDue !== '' && !stored.verdictB,
    });
  if (match.verdictA) match.owesA = false;
  if (match.verdictB) match.owesB = false;

  if (stage !== 'ended') Object.assign(match, { endedAt: '', endedFrom: '', endReason: '', endNote: '' });
  else if (stored.stage !== 'ended') {
    match.endedFrom = startingStage(stored, wanted);
    // An ending that comes together with earlier steps is history, and did not happen now.
    match.endedAt = match.endedFrom === stored.stage ? calendar.now : '';
  }
  return { ...match, feedbackDue: feedbackDueOf(match, calendar) };
}

/** Feedback proves that the two met. Two keen sides get a second date, and lose it again until it is booked. */
export function afterVerdicts(stored: Match, { verdictA, verdictB }: Verdicts, calendar: Calendar): Match {
  const wanted = { ...stored, verdictA, verdictB };
  if ((verdictA || verdictB) && MOVES[stored.stage].includes('met')) wanted.stage = 'met';
  if (wanted.stage === 'met' && areBothKeen(wanted)) wanted.stage = 'second date';
  const isCorrected = areBothKeen(stored) && !areBothKeen(wanted) && stored.dateNumber === 1;
  if (isCorrected && stored.stage === 'second date') wanted.stage = 'met';
  const endedFrom = isCorrected && stored.endedFrom === 'second date' ? 'met' : stored.endedFrom;
  return afterMove({ ...stored, endedFrom }, wanted, calendar);
}
