/** By nearest rank. */
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const rounded = (value: number, digits = 1) => Number(value.toFixed(digits));

export async function timeMs(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
