/** Round values for a chart's grid lines, from below the lowest value to above the highest. `unit` is the smallest step. */
export function levelsFor(values: readonly number[], unit: number): number[] {
  const lowest = Math.min(0, ...values);
  const highest = Math.max(4 * unit, ...values.map((value) => value * 1.1));
  const least = Math.max((highest - lowest) / 5, unit);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}
