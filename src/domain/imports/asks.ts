import type { Preference } from '@/domain/profile';
import { sameValue } from '@/domain/values';

const asksTheSame = (a: Preference, b: Preference): boolean =>
  sameValue({ ...a, weight: 0 }, { ...b, weight: 0 });

/** A column replaces the preferences of its criterion. One that asks the same keeps the weight that staff gave it. */
export function withAsks(held: readonly Preference[], asks: readonly Preference[]): Preference[] {
  const news = asks.filter((ask) => !held.some((one) => asksTheSame(one, ask)));
  return [...held.filter((one) => !news.some(({ criterion }) => criterion === one.criterion)), ...news];
}
