// Guests' numbers. A tablet gives them out offline by the same rule as the server.

/**
 * Where the numbers begin for guests whose own was given out twice. The next ordinary number would not do: the
 * tablet that was offline may have given that one out too, and every later guest would have to change.
 */
const FIRST_REPLACEMENT = 901;

function firstFree(taken: readonly number[], from: number): number {
  const isTaken = new Set(taken);
  let number = from;
  while (isTaken.has(number)) number += 1;
  return number;
}

export const nextNumber = (taken: readonly number[]): number =>
  firstFree(taken, Math.max(0, ...taken.filter((number) => number < FIRST_REPLACEMENT)) + 1);

/** For a guest who gets a place. `doorNumber` is the one that a tablet has given them, or 0. */
export function numberFor(taken: readonly number[], doorNumber: number): number {
  if (!doorNumber) return nextNumber(taken);
  return taken.includes(doorNumber) ? firstFree(taken, FIRST_REPLACEMENT) : doorNumber;
}
