// All that the cockpit asks the server for.
import type { ShownAlert } from '@/domain/alert';
import type { CounterName } from '@/domain/counters';
import type { DisplayLook } from '@/domain/display';
import type { Room } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Composition, SceneKey } from './scene';
import type { Schedule } from './schedule';
import type { GroupSize, TileReadings } from './tile';

export const SMALLEST_GROUP = 5;

/** They say how couples got on, so a display gets them only on the board, once they are large enough. */
export const OUTCOME_COUNTERS = ['meetings', 'relationships'] as const satisfies readonly CounterName[];

export interface MatchmakerRow {
  /** This month's. */
  introductions: number;
  target: number;
  /** These two are not for a display. */
  id?: Id;
  customers?: number;
  /** Several matchmakers, added up. */
  merged?: boolean;
}

/** What the tiles `desk` and `funnel` show beyond counters. */
export interface DeskFigures {
  overdue: GroupSize;
  atRisk: GroupSize;
  matchmakers: MatchmakerRow[];
  outcomes: Record<(typeof OUTCOME_COUNTERS)[number], GroupSize>;
}

export interface ShownScene extends Composition {
  key: SceneKey;
  /** Not for a display. */
  name?: string;
}

export interface Board extends DeskFigures {
  scenes: ShownScene[];
  schedule: Schedule;
  /** By the key of each tile that a screen cannot count by itself. */
  readings: TileReadings;
  alerts: ShownAlert[];
  /** When the server answered, in ms since 1970. */
  now: number;
  /** The types of the events that can move these figures. */
  watches: string[];
  /** A figure that is slow to read was not read again yet. The screen should ask again soon. */
  isBehind: boolean;
  /** Only for a display. */
  look?: Pick<DisplayLook, 'scene' | 'theme' | 'darkTheme'>;
  /** While an evening is under way, a display shows it in the place of the cockpit. */
  room?: Room;
}

export const together = (rows: readonly MatchmakerRow[]): MatchmakerRow => ({
  introductions: rows.reduce((sum, row) => sum + row.introductions, 0),
  target: rows.reduce((sum, row) => sum + row.target, 0),
  merged: true,
});
