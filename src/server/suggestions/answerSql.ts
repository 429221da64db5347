// What a suggestion copies from the swipes of its pair, so that lists can filter and sort by whose turn it is.
import type { Suggestion } from '@/domain/suggestion';
import type { App } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';

const fromSwipe = (column: string, swiper: string, target: string): string =>
  `(SELECT ${column} FROM swipes WHERE swiper = suggestions.${swiper} AND target = suggestions.${target})`;

export const answerOf = (swiper: string, target: string): string => fromSwipe('decision', swiper, target);

const yesAt = (swiper: string, target: string): string =>
  `coalesce(${fromSwipe(`iif(decision = 'like', swipes.at, '')`, swiper, target)}, '')`;

const CANDIDATE_ANSWER = `coalesce(${answerOf('candidate', 'profile')}, '')`;

const WAITING_SINCE = `max(suggestions.at, pitchedAt, ${yesAt('profile', 'candidate')}, ${yesAt('candidate', 'profile')})`;

export const SET_ANSWERS = `candidateAnswer = ${CANDIDATE_ANSWER}, waitingSince = ${WAITING_SINCE}`;

/** The SQL twin of `isUnderWay`. */
export const IS_UNDER_WAY = `(+status IN ('sent', 'accepted') OR +status = 'shortlisted' AND first = 'candidate')`;

/** Any other suggestion is brought up to date when it gets under way. */
export const copyAnswers = (condition: string): string =>
  `UPDATE suggestions SET ${SET_ANSWERS} WHERE ${condition} AND ${IS_UNDER_WAY}`;

type Answers = Pick<Suggestion, 'candidateAnswer' | 'waitingSince'>;

const OF_A_ROW = `
  SELECT json_object('candidateAnswer', ${CANDIDATE_ANSWER}, 'waitingSince', ${WAITING_SINCE})
  FROM (SELECT {:profile} AS profile, {:candidate} AS candidate, {:at} AS at, {:pitchedAt} AS pitchedAt) AS suggestions`;

export const answersFor = (app: App, { profile, candidate, at, pitchedAt }: Suggestion): Answers =>
  selectJson<Answers>(app, OF_A_ROW, { profile, candidate, at, pitchedAt }) as Answers;
