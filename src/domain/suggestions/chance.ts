// The chance of a mutual like. The server and `matchdeck evaluate` both get it from `estimate`.
import type { Decision } from '@/domain/swipe';
import type { CalendarDate } from '@/domain/time';
import { type Check, checksOf, type RankedProfile } from './checks';
import { type Likeness, likenessOf, wishesFit } from './fit';
import { type Habits, habitsOf, logistic, logOddsOf, type Runs, type Tallies, usualRates } from './habits';

/** A person, with what their swipes say. */
export interface Learnt {
  profile: RankedProfile;
  runs: Runs;
  habits: Habits;
  usualLogOdds: number;
}

/** One direction of a pair. */
export interface Outlook {
  /** The other person, against what this one asks for. */
  checks: Check[];
  /** The probability that this one likes the other. */
  likes: number;
}

export interface Estimate {
  chance: number;
  outlooks: [Outlook, Outlook];
  likeness: Likeness;
}

/** What each has already said about the other. */
export type Answers = readonly [Decision | '', Decision | ''];

/** An answer all but settles its direction. People do change their minds. */
export const AFTER_ANSWER: Record<Decision, number> = { like: 0.98, pass: 0.02 };

export function learn(profile: RankedProfile, runs: Runs, byGender: Record<string, Tallies>): Learnt {
  const usual = usualRates(byGender, profile.gender);
  return { profile, runs, habits: habitsOf(runs, usual), usualLogOdds: logOddsOf(usual.given) };
}

export function estimate(a: Learnt, b: Learnt, today: CalendarDate, answers: Answers = ['', '']): Estimate {
  const likeness = likenessOf(a.profile, b.profile, today);
  const outlook = (from: Learnt, to: Learnt, answer: Decision | ''): Outlook => {
    const checks = checksOf(from.profile, to.profile, today);
    const fit = likeness.logOdds + wishesFit(checks);
    const guess = logistic(from.usualLogOdds + from.habits.leniency + to.habits.appeal + fit);
    return { checks, likes: answer ? AFTER_ANSWER[answer] : guess };
  };
  const [there, back] = [outlook(a, b, answers[0]), outlook(b, a, answers[1])];
  return { chance: there.likes * back.likes, outlooks: [there, back], likeness };
}

/** What an open proposal, and a question still to ask, take from a candidate's place in a ranking. */
export const DISCOUNT = { perProposal: 0.5, perQuestion: 0.25 } as const;

/** The order of a ranking. Without the discount, the same few would head everybody's. */
export const priorityOf = (chance: number, proposals: number, questions: number): number =>
  chance / (1 + DISCOUNT.perProposal * proposals) / (1 + DISCOUNT.perQuestion * questions);
