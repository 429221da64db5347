// What the cockpit shows beyond counters, and what is left of it for a screen that visitors can see.
import { isDeskFigure, type ShownAlert } from '@/domain/alert';
import type { CounterName } from '@/domain/counters';
import type { DisplayLook } from '@/domain/display';
import type { Room } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';

export const SMALLEST_GROUP = 5;

/** They say how couples got on, so a display gets them only through `forDisplay`. */
export const OUTCOME_COUNTERS = ['meetings', 'relationships'] as const satisfies readonly CounterName[];

/** Null stands for a number from 1 to 4 that is withheld. */
export type GroupSize = number | null;

export interface Workload {
  customers: number;
  /** This month's. */
  introductions: number;
  target: number;
}

export interface MatchmakerRow extends Workload {
  /** Not for a display. */
  id?: Id;
  /** Several matchmakers, added up. */
  merged?: boolean;
}

export interface CockpitFigures {
  overdue: GroupSize;
  atRisk: GroupSize;
  matchmakers: MatchmakerRow[];
  outcomes: Record<(typeof OUTCOME_COUNTERS)[number], GroupSize>;
  alerts: ShownAlert[];
  /** Only for a display. */
  look?: DisplayLook;
  /** While an evening is under way, a display shows it in the place of the cockpit. */
  room?: Room;
}

const unlessSmall = (size: GroupSize): GroupSize => (size && size < SMALLEST_GROUP ? null : size);

export const together = (rows: readonly Workload[]): Workload => ({
  customers: rows.reduce((sum, row) => sum + row.customers, 0),
  introductions: rows.reduce((sum, row) => sum + row.introductions, 0),
  target: rows.reduce((sum, row) => sum + row.target, 0),
});

/** Small rows are added up. While their sum is small too, it takes in the next smallest row. */
function mergeSmall(rows: readonly Workload[]): MatchmakerRow[] {
  const apart = rows.map((row) => together([row])).sort((a, b) => b.customers - a.customers);
  const pooled: Workload[] = [];
  const isSmall = (row?: Workload): boolean => row !== undefined && row.customers < SMALLEST_GROUP;
  while (
    isSmall(apart[apart.length - 1]) ||
    (apart.length > 0 && pooled.length > 0 && isSmall(together(pooled)))
  )
    pooled.push(...apart.splice(-1));
  return isSmall(together(pooled)) ? apart : [...apart, { ...together(pooled), merged: true }];
}

function withoutWords({ id, created, kind, figure, threshold }: ShownAlert): ShownAlert {
  const betraysFew = isDeskFigure(figure) && (threshold ?? 0) < SMALLEST_GROUP;
  return { id, created, kind, figure, threshold: betraysFew ? null : threshold };
}

/** Names each field that a display gets, so that a new one stays with the staff until it is added here. */
export const forDisplay = (figures: CockpitFigures, look: DisplayLook): CockpitFigures => ({
  overdue: unlessSmall(figures.overdue),
  atRisk: unlessSmall(figures.atRisk),
  matchmakers: mergeSmall(figures.matchmakers),
  outcomes: {
    meetings: unlessSmall(figures.outcomes.meetings),
    relationships: unlessSmall(figures.outcomes.relationships),
  },
  alerts: figures.alerts.map(withoutWords),
  look,
});
