// Decides which numbers the displays may have, so that neither a number nor a difference between numbers
// counts 1 to 4 people. Each number counts a group of rows, and each is judged against those shown before it.
import type { ShownAlert } from '@/domain/alert';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { type DeskFigures, type MatchmakerRow, SMALLEST_GROUP } from './board';
import type { GroupSize } from './tile';

/** Rows that every group takes either all or none of. */
export interface Cell {
  rows: number;
  /** Whom they are about. Any more than `SMALLEST_GROUP` can be left out. */
  people: readonly string[];
}

export type Group = ReadonlySet<Cell>;

export const rowsIn = (cells: Iterable<Cell>): number => [...cells].reduce((sum, { rows }) => sum + rows, 0);

/** A couple is one row and counts once. Five rows about the same person count once too. */
function isSmall(cells: Iterable<Cell>): boolean {
  const [rows, people] = [rowsIn(cells), new Set([...cells].flatMap((cell) => cell.people))];
  return rows > 0 && Math.min(rows, people.size) < SMALLEST_GROUP;
}

const inside = (cells: Iterable<Cell>, group: Group): Cell[] => [...cells].filter((cell) => group.has(cell));
const outside = (cells: Iterable<Cell>, group: Group): Cell[] =>
  [...cells].filter((cell) => !group.has(cell));

/** The rows of a group cut the pieces so far into smaller ones, like the fields of a Venn diagram. */
const cutBy = (pieces: readonly Cell[][], group: Group): Cell[][] =>
  [
    ...pieces.flatMap((piece) => [inside(piece, group), outside(piece, group)]),
    outside(group, new Set(pieces.flat())),
  ].filter(({ length }) => length > 0);

const holds = (whole: Group, part: Group): boolean => part.size > 0 && outside(part, whole).length === 0;

/** `few` is shown as "<5". `difference` does not say whether the number is small itself. */
export type Verdict = 'shown' | 'few' | 'difference';

/**
 * Figures of one `family` count the same rows by the same date, so their numbers can be added and subtracted in
 * many ways. Whatever those count is made of whole pieces, and no piece may be small. Between families, a
 * subtraction counts something only where one group holds the other.
 */
export class Disclosure {
  private readonly pieces = new Map<string, Cell[][]>();
  private readonly shown: Group[] = [];

  /** `known` are agency-wide counts, which a display has exactly. */
  constructor(private readonly known: readonly Group[]) {}

  /** Shows all the groups or none. The last is the one that the number is about. */
  judge(family: string, groups: readonly Group[]): Verdict {
    if (this.allows(family, groups)) {
      this.record(family, groups);
      return 'shown';
    }
    const own = groups[groups.length - 1] ?? new Set();
    // Beside a 6 that holds it, a withheld number that is not "<5" could only be 5.
    const isCloseAbove = (other: Group): boolean =>
      holds(other, own) && rowsIn(other) > SMALLEST_GROUP && rowsIn(other) < 2 * SMALLEST_GROUP - 1;
    return isSmall(own) && ![...this.known, ...this.shown].some(isCloseAbove) ? 'few' : 'difference';
  }

  /**
   * The parts of a split that are shown, of `parts` with the largest first. They are not held against each
   * other, since a pair with two matchmakers is in two of them. What they leave of `whole` must not be small.
   */
  judgeParts(family: string, whole: Group, parts: readonly Group[]): Group[] {
    const shown = parts.filter((part) => this.allows(family, [whole, part]));
    const rest = (): Group => new Set(outside(whole, new Set(shown.flatMap((part) => [...part]))));
    while (shown.length > 0 && !this.allows(family, [whole, rest()])) shown.pop();
    if (shown.length > 0) this.record(family, [whole, ...shown]);
    return shown;
  }

  private allows(family: string, groups: readonly Group[]): boolean {
    const before = this.pieces.get(family) ?? [];
    // The overlap of two parts can be a small piece already. It must not be cut further.
    const isNew = (piece: Cell[]): boolean =>
      !before.some((old) => old.length === piece.length && old[0] === piece[0]);
    const leavesFew = (whole: Group, part: Group): boolean =>
      holds(whole, part) && isSmall(outside(whole, part));
    const isSafe = (group: Group): boolean =>
      !isSmall(group) &&
      !this.known.some((other) => leavesFew(other, group)) &&
      !this.shown.some((other) => leavesFew(other, group) || leavesFew(group, other));
    return (
      groups.every(isSafe) && !groups.reduce(cutBy, before).some((piece) => isSmall(piece) && isNew(piece))
    );
  }

  private record(family: string, groups: readonly Group[]): void {
    this.pieces.set(family, groups.reduce(cutBy, this.pieces.get(family) ?? []));
    this.shown.push(...groups);
  }
}

const customersOf = (rows: readonly MatchmakerRow[]): number =>
  rows.reduce((sum, { customers = 0 }) => sum + customers, 0);

/** Matchmakers with few customers are pooled. While the pool is small too, it takes in the next smallest. */
export function poolSmall(rows: readonly MatchmakerRow[]): Record<'apart' | 'pooled', MatchmakerRow[]> {
  const apart = [...rows].sort((a, b) => customersOf([b]) - customersOf([a]));
  const pooled: MatchmakerRow[] = [];
  const isFew = (some: MatchmakerRow[]): boolean => some.length > 0 && customersOf(some) < SMALLEST_GROUP;
  while (isFew(apart.slice(-1)) || (apart.length > 0 && isFew(pooled))) pooled.push(...apart.splice(-1));
  return { apart, pooled: isFew(pooled) ? [] : pooled };
}

/**
 * A display hears of no rate or average that is a breakdown. It is told the limit of another
 * breakdown only where it has the number itself, and the limit is no small group.
 */
export function alertsForDisplay(
  alerts: readonly ShownAlert[],
  { overdue, atRisk }: DeskFigures,
): ShownAlert[] {
  const sizes: Partial<Record<FigureName, GroupSize>> = { overdue, atRisk };
  return alerts.flatMap(({ id, created, kind, figure, period, threshold }) => {
    const { unit, breakdown } = FIGURES[figure];
    if (breakdown && unit !== 'count') return [];
    const isTold = !breakdown || (typeof sizes[figure] === 'number' && (threshold ?? 0) >= SMALLEST_GROUP);
    return { id, created, kind, figure, period, threshold: isTold ? threshold : null };
  });
}
