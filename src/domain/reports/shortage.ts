// Whom the current customers are waiting for, against who is there.
import type { Gender } from '@/domain/profile';

/** The youngest and the oldest of each. */
export const AGE_BANDS = [
  [18, 24],
  [25, 34],
  [35, 44],
  [45, 54],
  [55, 64],
  [65, 120],
] as const;

/** A customer who names no age is taken to look this far either side of their own. */
export const USUAL_AGE_GAP = 5;

/** A rule of thumb: few suggestions get two yeses, so each introduction needs several people to choose from. */
export const PEOPLE_PER_INTRODUCTION = 3;

/** People of one gender and age who seek one gender. */
export interface Segment {
  gender: Gender;
  seeks: Gender;
  /** A place in `AGE_BANDS`. */
  band: number;
  /** A city as it is sorted, and empty for those without one. Left out for all places together. */
  place?: string;
}

export interface Supply extends Segment {
  /** The place as people spell it. */
  city?: string;
  customers: number;
  /** Each customer's introductions are spread evenly over the genders and years of age that they look for. */
  owed: number;
  available: number;
}

export interface PoolReport {
  everywhere: Supply[];
  byCity: Supply[];
  /** Customers who are owed introductions, and whose gender, age or wishes are not known. */
  unplaced: number;
}

/** How many more people it takes; 0 when there are enough. */
export const shortfallOf = ({ owed, available }: Supply): number =>
  Math.max(0, Math.round(owed * PEOPLE_PER_INTRODUCTION) - available);

/** The largest shortfall first, and then the fewest people for each introduction. */
export const byNeed = (a: Supply, b: Supply): number =>
  shortfallOf(b) - shortfallOf(a) || a.available / a.owed - b.available / b.owed;
