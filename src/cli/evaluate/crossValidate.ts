// Hides the answers of a fifth of the pairs, scores those pairs from the rest, and does so for each fifth.
import { CommandError } from '@/cli/commandError';
import { Random } from '@/cli/sample/random';
import type { Id } from '@/domain/ids';
import { estimate, type Learnt } from '@/domain/suggestions/chance';
import type { RankedProfile } from '@/domain/suggestions/checks';
import { likenessOf } from '@/domain/suggestions/fit';
import { logistic, smoothed } from '@/domain/suggestions/habits';
import type { CalendarDate } from '@/domain/time';
import { type Answer, learnFrom } from './history';
import { auc, calibration, type CalibrationBand, ndcg, type Trial } from './metrics';

const FOLDS = 5;

/** With fewer pairs of either outcome, the figures would be noise. */
const FEWEST_PAIRS = 10;

type Ranker = (a: Learnt, b: Learnt, today: CalendarDate) => number;

const popularity = ({ runs, usualLogOdds }: Learnt): number =>
  smoothed(runs.received, logistic(usualLogOdds));

const RANKERS: Record<string, Ranker> = {
  Matchdeck: (a, b, today) => estimate(a, b, today).chance,
  'How often each is liked': (a, b) => popularity(a) * popularity(b),
  'How alike the profiles are': (a, b, today) => likenessOf(a.profile, b.profile, today).logOdds,
  'No ranking': () => 0,
};

export interface Evaluation {
  swipes: number;
  /** Pairs in which both have answered. */
  pairs: number;
  mutual: number;
  /** Matchdeck first, then the baselines. */
  rankers: { name: string; auc: number; ndcg: number }[];
  calibration: CalibrationBand[];
}

const keyOf = (from: Id, to: Id): string => `${from} ${to}`;

const pairOf = ({ swiper, target }: Answer): string =>
  swiper < target ? keyOf(swiper, target) : keyOf(target, swiper);

function answeredPairs(swipes: readonly Answer[]): Omit<Trial, 'score'>[] {
  const decisions = new Map(swipes.map(({ swiper, target, decision }) => [keyOf(swiper, target), decision]));
  return swipes
    .flatMap(({ swiper: a, target: b, decision }) => {
      const back = a < b && decisions.get(keyOf(b, a));
      return back ? { a, b, mutual: decision === 'like' && back === 'like' } : [];
    })
    .sort((x, y) => (keyOf(x.a, x.b) < keyOf(y.a, y.b) ? -1 : 1));
}

export function crossValidate(
  profiles: readonly RankedProfile[],
  swipes: readonly Answer[],
  today: CalendarDate,
): Evaluation {
  const pairs = answeredPairs(swipes);
  const mutual = pairs.filter((pair) => pair.mutual).length;
  if (Math.min(mutual, pairs.length - mutual) < FEWEST_PAIRS)
    throw new CommandError(
      `There is too little history. It takes ${FEWEST_PAIRS} mutual likes and ${FEWEST_PAIRS} other pairs in which ` +
        `both have answered, and there are ${mutual} and ${pairs.length - mutual}.`,
    );

  const random = new Random('evaluate');
  const foldOf = new Map(pairs.map(({ a, b }) => [keyOf(a, b), random.integer(0, FOLDS - 1)]));
  const rankers = Object.entries(RANKERS).map(([name, score]) => ({ name, score, trials: [] as Trial[] }));
  for (let fold = 0; fold < FOLDS; fold++) {
    const learnt = learnFrom(
      profiles,
      swipes.filter((swipe) => foldOf.get(pairOf(swipe)) !== fold),
    );
    for (const pair of pairs) {
      const [a, b] = [learnt.get(pair.a), learnt.get(pair.b)];
      if (!a || !b || foldOf.get(keyOf(pair.a, pair.b)) !== fold) continue;
      for (const { score, trials } of rankers) trials.push({ ...pair, score: score(a, b, today) });
    }
  }
  return {
    swipes: swipes.length,
    pairs: pairs.length,
    mutual,
    rankers: rankers.map(({ name, trials }) => ({ name, auc: auc(trials), ndcg: ndcg(trials) })),
    calibration: calibration(rankers[0]?.trials ?? []),
  };
}
