// What a figure is, what can be asked about one, and what comes back.
import type { CounterName } from '@/domain/counters';
import type { CalendarDate } from '@/domain/time';

/** Whose contract a row belongs to. A pair with two contracts counts once for each, and once in the whole. */
export const CONTRACT_SPLITS = ['matchmaker', 'package', 'source'] as const;

export const SPLITS = [...CONTRACT_SPLITS, 'reason', 'stage', 'evening'] as const;

export type ContractSplit = (typeof CONTRACT_SPLITS)[number];

export type Split = (typeof SPLITS)[number];

/** Keeps the rows that have these keys. The empty key stands for those that have none. */
export type Filter = Partial<Record<Split, string>>;

export interface Figure {
  label: string;
  /** One sentence that says what it counts. */
  counts: string;
  /** Counts and money add their rows up. A share, from 0 to 1, and days are the average of their rows. */
  unit: 'count' | 'money' | 'share' | 'days';
  /** `now`: it has no past, and is the same for every period. */
  time: 'period' | 'now';
  /** It singles people out by how they are getting on, so a display gets it only for 5 people or more. */
  breakdown: boolean;
  splits: readonly Split[];
  /** A rise is bad news. */
  lessIsBetter?: boolean;
  /** The counter that holds its sum, and for a share the one that holds its rows. A screen has these live. */
  counter?: { sum: CounterName; rows?: CounterName; onlyAllTime?: boolean };
}

/** Days of the agency's calendar, both included. */
export interface Period {
  from: CalendarDate;
  to: CalendarDate;
}

export interface Tally {
  /** Null for an average of no rows. */
  value: number | null;
  sum: number;
  rows: number;
}

export interface Part extends Tally {
  key: string;
}

export interface Reading extends Tally {
  /** One for each step of the period, oldest first. */
  series?: (Tally & Period)[];
  /** The parts that have rows, largest first. */
  splits?: Partial<Record<Split, Part[]>>;
}

export const isAverage = ({ unit }: Pick<Figure, 'unit'>): boolean => unit === 'share' || unit === 'days';

export function valueOf(figure: Pick<Figure, 'unit'>, sum: number, rows: number): number | null {
  if (!isAverage(figure)) return Math.round(sum);
  return rows > 0 ? sum / rows : null;
}

/** The part of a filter that a figure can follow. */
export const filterFor = ({ splits }: Pick<Figure, 'splits'>, filter: Filter): Filter =>
  Object.fromEntries(
    splits.flatMap((split) => (filter[split] === undefined ? [] : [[split, filter[split]]])),
  );
