import blossom from 'edmonds-blossom';

/** Two vertices, and what it is worth to pair them. Whole weights keep the arithmetic exact. */
export type Edge = [a: number, b: number, weight: number];

const pairsOf = (mates: readonly number[], vertices: number): [number, number][] =>
  mates.flatMap((mate, vertex): [number, number][] =>
    vertex < mate && mate < vertices ? [[vertex, mate]] : [],
  );

/** As many pairs as there can be, up to `most`, and of those the heaviest. */
export function bestPairs(edges: Edge[], vertices: number, most = Infinity): [number, number][] {
  const unlimited = pairsOf(blossom(edges, true), vertices);
  if (unlimited.length <= most) return unlimited;
  // Each vertex that is left over is paired with a spare one. The i-th left over lies between i and i + 2 × `most`,
  // so the i-th spare needs edges only to those.
  const all = [...edges];
  // Any one weight for these gives the same pairs, and the greatest finds them soonest.
  const weight = edges.reduce((greatest, edge) => Math.max(greatest, edge[2]), 0);
  for (let spare = 0; spare < vertices - 2 * most; spare++)
    for (let vertex = spare; vertex <= spare + 2 * most; vertex++)
      all.push([vertex, vertices + spare, weight]);
  return pairsOf(blossom(all, true), vertices);
}
