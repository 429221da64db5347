// What two profiles say about a like, in log-odds. It is all there is to go on for a newcomer. Profiles predict
// little, so the weights are small round numbers, and an unknown answer adds nothing.
import { ageOf } from '@/domain/profile';
import type { CalendarDate } from '@/domain/time';
import { type Check, inCommon, type RankedProfile } from './checks';

export const FIT = {
  /** For each year between the two, from the usual gap up to the widest that still makes a difference. */
  ageGap: { each: -0.025, usual: 4, widest: 30 },
  /** For the share of all their interests that both have. */
  interests: { all: 0.25, usual: 0.25 },
  /** For each question about their lives that they answered alike. */
  answers: { each: 0.1, usualShare: 0.25, most: 0.3 },
  /** For each point of a wish's weight. */
  wish: { met: 0.1, missed: -0.2 },
  brokenMust: -2,
  /** However many wishes someone lists. */
  mostForWishes: 1,
} as const;

/** How alike two people are; the same from either side. */
export interface Likeness {
  yearsApart: number | undefined;
  sharedInterests: string[];
  /** The questions that they answered alike: profile fields and the agency's own. */
  sameAnswers: string[];
  logOdds: number;
}

const answersOf = ({ custom, occupation, education, religion }: RankedProfile): Map<string, string> =>
  new Map(Object.entries({ ...custom, occupation, education, religion }));

export function likenessOf(a: RankedProfile, b: RankedProfile, today: CalendarDate): Likeness {
  let logOdds = 0;

  const [ageA, ageB] = [ageOf(a, today), ageOf(b, today)];
  const yearsApart = ageA && ageB && Math.abs(ageA.years - ageB.years);
  if (yearsApart !== undefined)
    logOdds += FIT.ageGap.each * (Math.min(yearsApart, FIT.ageGap.widest) - FIT.ageGap.usual);

  const sharedInterests = inCommon(a.interests, b.interests);
  if (a.interests.length > 0 && b.interests.length > 0) {
    const shared = Math.min(sharedInterests.length, inCommon(b.interests, a.interests).length);
    const share = shared / (a.interests.length + b.interests.length - shared);
    logOdds += FIT.interests.all * (share - FIT.interests.usual);
  }

  const theirs = answersOf(b);
  const bothAnswered = [...answersOf(a)].filter(([question, answer]) => answer && theirs.get(question));
  const sameAnswers = bothAnswered
    .filter(([question, answer]) => answer.toLowerCase() === theirs.get(question)?.toLowerCase())
    .map(([question]) => question);
  const agreement = FIT.answers.each * (sameAnswers.length - FIT.answers.usualShare * bothAnswered.length);
  logOdds += Math.max(-FIT.answers.most, Math.min(FIT.answers.most, agreement));

  return { yearsApart, sharedInterests, sameAnswers, logOdds };
}

/** A must that is met adds nothing, since nearly everyone whom a person is shown meets it. */
export function wishesFit(checks: readonly Check[]): number {
  let [wishes, musts] = [0, 0];
  for (const { requirement, verdict } of checks) {
    if (verdict === 'unknown') continue;
    if (requirement.weight !== 'must') wishes += requirement.weight * FIT.wish[verdict];
    else if (verdict === 'missed') musts = FIT.brokenMust;
  }
  return musts + Math.max(-FIT.mostForWishes, Math.min(FIT.mostForWishes, wishes));
}
