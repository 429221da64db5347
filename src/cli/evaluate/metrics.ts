import type { Id } from '@/domain/ids';

/** A pair in which both have answered, and what a ranker made of it without seeing those answers. */
export interface Trial {
  a: Id;
  b: Id;
  mutual: boolean;
  score: number;
}

export interface CalibrationBand {
  pairs: number;
  predicted: number;
  observed: number;
}

const RANKS = 3;
const BANDS = 5;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const shareMutual = (trials: readonly Trial[]): number => mean(trials.map(({ mutual }) => Number(mutual)));

/** Best first. Equal scores share a tier, so that a ranker gains nothing from the order of its ties. */
function tiersOf(trials: readonly Trial[]): Trial[][] {
  const tiers: Trial[][] = [];
  for (const trial of [...trials].sort((x, y) => y.score - x.score)) {
    const last = tiers.at(-1);
    if (last?.[0]?.score === trial.score) last.push(trial);
    else tiers.push([trial]);
  }
  return tiers;
}

/** The probability that a mutual pair scores above one that is not. */
export function auc(trials: readonly Trial[]): number {
  let [mutualAbove, wins] = [0, 0];
  for (const tier of tiersOf(trials)) {
    const mutual = tier.filter((trial) => trial.mutual).length;
    wins += (tier.length - mutual) * (mutualAbove + mutual / 2);
    mutualAbove += mutual;
  }
  return wins / (mutualAbove * (trials.length - mutualAbove));
}

const discounted = (gains: readonly number[]): number =>
  gains.slice(0, RANKS).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);

/** How near each person's first three come to their best possible three, over all who had a mutual like. */
export function ndcg(trials: readonly Trial[]): number {
  const byPerson = new Map<Id, Trial[]>();
  for (const trial of trials)
    for (const person of [trial.a, trial.b])
      if (!byPerson.get(person)?.push(trial)) byPerson.set(person, [trial]);
  return mean(
    [...byPerson.values()].flatMap((own) => {
      const best = discounted(own.filter(({ mutual }) => mutual).map(() => 1));
      const gains = tiersOf(own).flatMap((tier) => Array<number>(tier.length).fill(shareMutual(tier)));
      return best > 0 ? discounted(gains) / best : [];
    }),
  );
}

/** Equal parts of the pairs, from the lowest chances to the highest. */
export function calibration(trials: readonly Trial[]): CalibrationBand[] {
  const sorted = [...trials].sort((x, y) => x.score - y.score);
  const edge = (band: number): number => Math.round((band * sorted.length) / BANDS);
  return Array.from({ length: BANDS }, (_, band) => sorted.slice(edge(band), edge(band + 1))).map((part) => ({
    pairs: part.length,
    predicted: mean(part.map(({ score }) => score)),
    observed: shareMutual(part),
  }));
}
