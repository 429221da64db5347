import { afterMove, afterVerdicts, moveProblems } from '@/domain/desk/stages';
import type { Match } from '@/domain/match';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import { changesBetween } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { selectNumber, selectText } from '@/server/sql';
import { consentSql } from '@/server/suggestions/pool';
import type { WriteRules } from '@/server/writes/writeRules';
import { calendarOf, chargeForMatch } from './charges';
import { noteLostDate } from './lostDates';

const OBSTACLE = `
  SELECT obstacle FROM (
    SELECT CASE
      WHEN status = 'suspended' THEN 'One of the two is suspended.'
      WHEN EXISTS (SELECT 1 FROM json_each(neverIntroduce) WHERE value IN ({:profileA}, {:profileB}))
        THEN 'One is on the other''s never-introduce list.'
      WHEN ${consentSql('profiles', 'matchmaking')} = 0 THEN 'One of the two has withdrawn consent to matchmaking.'
      WHEN {:releases} AND ${consentSql('profiles', 'sharing')} = 0 THEN 'One of the two has withdrawn consent to sharing.'
    END AS obstacle FROM profiles WHERE id IN ({:profileA}, {:profileB}))
  WHERE obstacle IS NOT NULL`;

const LIKE_TAKEN_BACK = 'One of the two likes has been taken back.';

const LIKES = `
  SELECT count(*) FROM swipes WHERE decision = 'like'
    AND (swiper = {:profileA} AND target = {:profileB} OR swiper = {:profileB} AND target = {:profileA})`;

const bothLike = (app: App, { profileA, profileB }: Match): boolean =>
  selectNumber(app, LIKES, { profileA, profileB }) === 2;

const refusalOf = (app: App, match: Match, releases: boolean): string =>
  selectText(app, OBSTACLE, {
    profileA: match.profileA,
    profileB: match.profileB,
    releases: Number(releases),
  }) || (bothLike(app, match) ? '' : LIKE_TAKEN_BACK);

const IS_ARCHIVED = `EXISTS (SELECT 1 FROM profiles WHERE id IN ({:profileA}, {:profileB}) AND status = 'archived')`;

/**
 * Why the two must not be told to meet, or be sent each other's contacts. Empty when they may. A plain write tells
 * nobody, so it may still record the past of someone who is archived.
 */
export function obstacleTo(app: App, match: Match, releases: boolean): string {
  const { profileA, profileB } = match;
  const isArchived = selectNumber(app, IS_ARCHIVED, { profileA, profileB });
  return refusalOf(app, match, releases) || (isArchived ? 'One of the two is archived.' : '');
}

/** Unless another evening has released their two yeses, or two evenings would each refuse the other's release. */
const AWAITS_AN_EVENING = `
  SELECT max(status != 'released') AND NOT max(status = 'released' AND answerA = 'like' AND answerB = 'like')
  FROM seats JOIN evenings ON evenings.id = evening
  WHERE a IN ({:profileA}, {:profileB}) AND +b IN ({:profileA}, {:profileB})`;

/** What the two people's own records say against a move. */
function refuseObstacles(app: App, stored: Match, moved: Match): void {
  const pair = { profileA: stored.profileA, profileB: stored.profileB };
  const releases = Boolean(moved.introducedAt) && !stored.introducedAt;
  const bringsTogether = releases || Boolean(moved.dateAt && moved.dateAt !== stored.dateAt);
  const obstacle = bringsTogether && refusalOf(app, stored, releases);
  if (obstacle) refuseFields({ stage: obstacle });
  if (releases && selectNumber(app, AWAITS_AN_EVENING, pair))
    refuseFields({ stage: 'These two met at an evening. Releasing its results introduces them.' });
  const reopens = moved.stage === 'matched' && stored.stage === 'ended';
  if (reopens && !bothLike(app, stored)) refuseFields({ stage: LIKE_TAKEN_BACK });
}

export const matchRules: WriteRules<'matches'> = {
  collection: 'matches',
  fields: MATCH_RULES,
  fixed: [
    'profileA',
    'profileB',
    'at',
    'dateNumber',
    'earlierDates',
    'verdictA',
    'verdictB',
    'owesA',
    'owesB',
    'feedbackDue',
    'endedAt',
    'endedFrom',
    'complimentary',
  ],
  review(context) {
    const { app, row, stored } = context;
    if (!stored) refuse(403, 'Only two likes make a match.');
    const calendar = calendarOf(context);
    // No request can change a verdict: it comes from feedback, and alone.
    if (row.verdictA !== stored.verdictA || row.verdictB !== stored.verdictB)
      return changesBetween(row, { ...afterVerdicts(stored, row, calendar) }).values;
    refuseAny(moveProblems(stored, row, calendar.now));
    const moved = afterMove(stored, row, calendar);
    refuseObstacles(app, stored, moved);
    return changesBetween(row, { ...moved }).values;
  },
  afterSave: (context) => chargeForMatch(context, context.row, context.stored as Match),
  beforeDelete: (context) => noteLostDate(context, context.row),
};
