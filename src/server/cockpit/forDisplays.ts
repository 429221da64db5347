// What is left of the readings for screens that visitors can see. The tiles of all displays are judged together,
// since someone can walk from one screen to the next.
import { type DeskFigures, type MatchmakerRow, together } from '@/domain/cockpit/board';
import { PERIODS } from '@/domain/cockpit/periods';
import { poolSmall } from '@/domain/cockpit/smallGroups';
import {
  type FigureTile,
  type GroupSize,
  isCounted,
  isFigureTile,
  keyOf,
  type Tile,
  type TileReading,
  type TileReadings,
} from '@/domain/cockpit/tile';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { stepFor, stepsOf } from '@/domain/figures/periods';
import type { CalendarDate } from '@/domain/time';
import type { App } from '@/server/pocketbase';
import type { Scope } from './cells';
import { type Judge, judgeOf } from './judge';
import { daysOf, DESK_TOTALS, readDesk, readTile } from './readTiles';

export interface Readings {
  desk: DeskFigures;
  readings: TileReadings;
}

const isGuarded = (tile: Tile): boolean =>
  isFigureTile(tile) && (tile.form === 'split' || FIGURES[tile.figure].breakdown);

/** One for each number that the tile shows: its bars, or its value and then its month. */
function scopesOf(tile: FigureTile, today: CalendarDate): Scope[] {
  const { figure, by, target } = tile;
  const period = daysOf(tile, today);
  if (tile.form === 'chart' && period)
    return stepsOf(period, stepFor(period)).map((bar) => ({ figure, period: bar }));
  return [{ figure, period, by }, ...(target ? [{ figure, period: PERIODS.thisMonth.days(today) }] : [])];
}

/** It gets no comparison, which would be one more number to subtract. */
function judgeNumber(judge: Judge, scopes: readonly Scope[]): TileReading {
  const [own, month] = scopes.map((scope) => judge.number(scope));
  return {
    value: own?.value,
    withheld: own?.verdict === 'shown' ? undefined : own?.verdict,
    month: month?.value,
  };
}

function judgeBars(judge: Judge, scopes: readonly Scope[], { bars }: TileReading): TileReading {
  // An empty bar is withheld too. Otherwise five withheld bars under a total of 5 would each be 1.
  const valueOf = (scope: Scope, index: number): number | null =>
    bars?.lines[0]?.[index] ? (judge.number(scope).value ?? null) : null;
  return { bars: bars && { ...bars, lines: [scopes.map(valueOf)], isGuarded: true } };
}

function judgeSplit(
  judge: Judge,
  scope: Scope,
  { parts = [] }: TileReading,
  apart: MatchmakerRow[],
): TileReading {
  const isByMatchmaker = scope.by === 'matchmaker';
  // One whom the desk tile pools with others stays out, or the rest of the pool would follow by subtraction.
  const keys = parts.flatMap(({ key }) =>
    key && (!isByMatchmaker || apart.some(({ id }) => id === key)) ? key : [],
  );
  return { parts: judge.parts(scope, keys).map((part) => (isByMatchmaker ? { value: part.value } : part)) };
}

/** `tiles` are those that displays may show. Where two would give a small group away together, the first is shown. */
export function readForDisplays(app: App, tiles: readonly Tile[], today: CalendarDate): Readings {
  const unique = [...new Map(tiles.map((tile) => [keyOf(tile), tile])).values()];
  const [guarded, open] = [
    unique.filter(isFigureTile).filter(isGuarded),
    unique.filter((tile) => !isGuarded(tile)),
  ];
  const judge = judgeOf(
    app,
    [...guarded.flatMap((tile) => scopesOf(tile, today)), ...DESK_TOTALS.map((figure) => ({ figure }))],
    open.filter(isFigureTile).map((tile) => ({ figure: tile.figure, period: daysOf(tile, today) })),
  );
  const { apart, pooled } = poolSmall(readDesk(app, today).matchmakers);

  const readings: TileReadings = {};
  for (const tile of open) if (!isCounted(tile)) readings[keyOf(tile)] = readTile(app, tile, today);
  for (const tile of guarded)
    if (tile.form === 'number') readings[keyOf(tile)] = judgeNumber(judge, scopesOf(tile, today));
  const sizeOf = (figure: FigureName): GroupSize => {
    const { verdict, value } = judge.number({ figure });
    return verdict === 'few' ? null : value;
  };
  const [overdue, atRisk, meetings, relationships] = DESK_TOTALS.map(sizeOf);
  for (const tile of guarded.filter(({ form }) => form !== 'number')) {
    const [scopes, whole] = [scopesOf(tile, today), readTile(app, tile, today)];
    readings[keyOf(tile)] = tile.by
      ? judgeSplit(judge, scopes[0] as Scope, whole, apart)
      : judgeBars(judge, scopes, whole);
  }

  // Each field that a display gets is named, so that a new one stays with the staff until it is added here.
  const rows = apart.map(({ introductions, target }) => ({ introductions, target }));
  const matchmakers = pooled.length > 0 ? [...rows, together(pooled)] : rows;
  return { readings, desk: { overdue, atRisk, outcomes: { meetings, relationships }, matchmakers } };
}
