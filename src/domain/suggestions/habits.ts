// What swipes say about a person. The model is a logistic one with two numbers for each person:
//
//   log-odds that A likes B = the usual log-odds for A's gender + A's leniency + B's appeal + their fit
//
// A person's two numbers follow from their own swipes and from the tallies of the people in them. So nothing
// is trained or stored, and each swipe counts from the moment that it is committed.

/** Answers that someone gave, or got. */
export interface Tally {
  answers: number;
  likes: number;
}

export type Side = 'given' | 'received';

export type Tallies = Record<Side, Tally>;

/**
 * A tally, and the company that it was made in: ten likes mean less from people who like everyone. Each
 * counterpart's own like rate, leaving this answer out, is `seen + unseen × the usual rate`. These are the means.
 */
export interface Run extends Tally {
  seen: number;
  unseen: number;
}

export type Runs = Record<Side, Run>;

/** The share of likes that is usual for someone of a gender. */
export type UsualRates = Record<Side, number>;

/** In log-odds; 0 is usual. */
export interface Habits {
  leniency: number;
  appeal: number;
}

/** A like rate starts as this many answers at the usual rate, which is about what `SPREAD` implies. */
export const PRIOR_ANSWERS = 4;

/** How far people differ, as a deviation in log-odds: at even odds, two in three lie between 23% and 77%. */
const SPREAD = 1.2;

/** People who are much liked tend to be choosier, so each number is weak evidence about the other. */
const CORRELATION = -1 / 3;

/** What a new agency is assumed to be like, and how many answers it takes to outweigh that. */
export const FIRST_GUESS = { rate: 1 / 3, answers: 20 };

const NEWTON_STEPS = 12;
const CLOSE_ENOUGH = 1e-4;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const logOddsOf = (probability: number): number => Math.log(probability / (1 - probability));

export const smoothed = ({ answers, likes }: Tally, usual: number, weight = PRIOR_ANSWERS): number =>
  (likes + weight * usual) / (answers + weight);

/** A gender with few swipes borrows from the whole agency. */
export function usualRates(byGender: Readonly<Record<string, Tallies>>, gender: string): UsualRates {
  const all = { answers: 0, likes: 0 };
  for (const { given } of Object.values(byGender)) {
    all.answers += given.answers;
    all.likes += given.likes;
  }
  const overall = smoothed(all, FIRST_GUESS.rate, FIRST_GUESS.answers);
  const own = byGender[gender];
  const rate = (side: Side): number => (own ? smoothed(own[side], overall, FIRST_GUESS.answers) : overall);
  return { given: rate('given'), received: rate('received') };
}

/** The log-odds of a like in the company of this run, for someone entirely usual. */
const expectedIn = ({ answers, seen, unseen }: Run, usual: number): number =>
  logOddsOf(answers > 0 ? seen + unseen * usual : usual);

/** Far from the answer a full Newton step can overshoot. */
const damped = (step: number): number => Math.max(-1, Math.min(1, step));

/** The most probable habits, under a normal prior, by Newton's method. */
export function habitsOf({ given, received }: Runs, usual: UsualRates): Habits {
  const precision = 1 / (SPREAD ** 2 * (1 - CORRELATION ** 2));
  const coupling = -CORRELATION * precision;
  const [toGive, toGet] = [expectedIn(given, usual.given), expectedIn(received, usual.received)];
  let [leniency, appeal] = [0, 0];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const [gives, gets] = [logistic(toGive + leniency), logistic(toGet + appeal)];
    const slopeL = given.likes - given.answers * gives - precision * leniency - coupling * appeal;
    const slopeA = received.likes - received.answers * gets - precision * appeal - coupling * leniency;
    if (Math.abs(slopeL) + Math.abs(slopeA) < CLOSE_ENOUGH) break;
    const curveL = given.answers * gives * (1 - gives) + precision;
    const curveA = received.answers * gets * (1 - gets) + precision;
    const determinant = curveL * curveA - coupling ** 2;
    leniency += damped((curveA * slopeL - coupling * slopeA) / determinant);
    appeal += damped((curveL * slopeA - coupling * slopeL) / determinant);
  }
  return { leniency, appeal };
}
