declare module 'edmonds-blossom' {
  /** A matching of the greatest weight. Gives each vertex's mate, or -1. */
  export default function blossom(
    edges: [a: number, b: number, weight: number][],
    mostPairs?: boolean,
  ): number[];
}
