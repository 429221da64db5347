// Reads tiles through the catalogue of figures, as the staff get them.
import type { DeskFigures } from '@/domain/cockpit/board';
import { earlierDays, PERIODS } from '@/domain/cockpit/periods';
import {
  ACTIVITY,
  type Bars,
  comparesSoFar,
  type FigureTile,
  isFigureTile,
  type Tile,
  type TilePart,
  type TileReading,
} from '@/domain/cockpit/tile';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { Part, Period, Reading, Split } from '@/domain/figures/figure';
import { stepFor } from '@/domain/figures/periods';
import type { CalendarDate } from '@/domain/time';
import { type Ask, readFigures } from '@/server/figures/read';
import type { App } from '@/server/pocketbase';
import { selectText } from '@/server/sql';

/** Undefined for a figure of now. */
export const daysOf = (
  { figure, period }: Pick<FigureTile, 'figure' | 'period'>,
  today: CalendarDate,
): Period | undefined => (FIGURES[figure].time === 'now' ? undefined : PERIODS[period].days(today));

function readNumber(app: App, tile: FigureTile, today: CalendarDate): TileReading {
  const { figure, target } = tile;
  const period = daysOf(tile, today);
  const asks: Ask[] = [{ figure, period }];
  if (period)
    asks.push({
      figure,
      period: comparesSoFar(tile) ? earlierDays(tile.period, today) : PERIODS[tile.period].back(period),
    });
  if (target) asks.push({ figure, period: PERIODS.thisMonth.days(today) });
  const [value, earlier, month] = readFigures(app, asks).map((reading) => reading.value ?? undefined);
  return { value, earlier, month };
}

function readBars(app: App, figures: readonly FigureName[], period: Period): Bars {
  const step = stepFor(period);
  const lines = readFigures(
    app,
    figures.map((figure) => ({ figure, period, step })),
  ).map(({ series = [] }) => series);
  return {
    step,
    starts: (lines[0] ?? []).map(({ from }) => Date.parse(from)),
    lines: lines.map((series) => series.map(({ value }) => value)),
  };
}

const NAMED_IN: Partial<Record<Split, string>> = { package: 'packages', evening: 'evenings' };

/** More than a tile has room for. */
const MOST_PARTS = 30;

const partsOf = ({ splits }: Partial<Reading> = {}, by: Split): Part[] => splits?.[by] ?? [];

function readParts(app: App, figure: FigureName, period: Period | undefined, by: Split): TilePart[] {
  const [reading] = readFigures(app, [{ figure, period, splits: [by] }]);
  const table = NAMED_IN[by];
  return partsOf(reading, by)
    .slice(0, MOST_PARTS)
    .map(({ key, value }) => ({
      key,
      label: table && selectText(app, `SELECT name FROM ${table} WHERE id = {:key}`, { key }),
      value: value ?? 0,
    }));
}

/** For a tile that is not `isCounted`. */
export function readTile(app: App, tile: Tile, today: CalendarDate): TileReading {
  if (!isFigureTile(tile))
    return { bars: readBars(app, ACTIVITY, PERIODS[tile.period ?? 'today'].days(today)) };
  if (tile.by) return { parts: readParts(app, tile.figure, daysOf(tile, today), tile.by) };
  if (tile.form === 'number') return readNumber(app, tile, today);
  return { bars: readBars(app, [tile.figure], PERIODS[tile.period].days(today)) };
}

export const DESK_TOTALS = ['overdue', 'atRisk', 'meetings', 'relationships'] as const;

export const DESK_SPLITS = ['introductions', 'runningCustomers', 'promised'] as const;

export function readDesk(app: App, today: CalendarDate): DeskFigures {
  const period = PERIODS.thisMonth.days(today);
  const totals = readFigures(
    app,
    DESK_TOTALS.map((figure) => ({ figure })),
  );
  const splits = readFigures(
    app,
    DESK_SPLITS.map((figure) => ({ figure, period, splits: ['matchmaker'] })),
  );
  const [overdue, atRisk, meetings, relationships] = totals.map(({ value }) => value);
  const [introductions = [], customers = [], promised = []] = splits.map((reading) =>
    partsOf(reading, 'matchmaker'),
  );
  const valueFor = (id: string, parts: Part[]): number => parts.find(({ key }) => key === id)?.value ?? 0;
  const ids = new Set([...introductions, ...customers].map(({ key }) => key).filter(Boolean));
  return {
    overdue,
    atRisk,
    outcomes: { meetings, relationships },
    matchmakers: [...ids].map((id) => ({
      id,
      customers: valueFor(id, customers),
      introductions: valueFor(id, introductions),
      target: valueFor(id, promised),
    })),
  };
}
