// A tile says what to show. Its reading is what there is to show at the moment.
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { isAverage, type Split } from '@/domain/figures/figure';
import type { Step } from '@/domain/figures/periods';
import { isOneDay, isUnderWay, type PeriodName } from './periods';

export const FIGURE_FORMS = ['number', 'chart', 'split'] as const;

/** Each shows several figures in an arrangement of its own. Only `activity` has a period. */
export const PANEL_FORMS = ['activity', 'lastHour', 'heat', 'funnel', 'desk'] as const;

export type PanelForm = (typeof PANEL_FORMS)[number];

export interface FigureTile {
  form: (typeof FIGURE_FORMS)[number];
  figure: FigureName;
  /** A figure of now ignores it. */
  period: PeriodName;
  /** Only for a split. */
  by?: Split;
  /** For a whole month, in the figure's unit. Only for a number. */
  target?: number;
  /** The owner's words for the wall, in place of ours. */
  title?: string;
}

export interface PanelTile {
  form: PanelForm;
  period?: PeriodName;
  title?: string;
}

export type Tile = FigureTile | PanelTile;

export const isFigureTile = (tile: Tile): tile is FigureTile => 'figure' in tile;

/** The lines of an activity chart. Each is a part of the one before, so it is drawn within it. */
export const ACTIVITY = ['swipes', 'likes', 'matches'] as const;

/** Null stands for fewer than 5 people. Undefined is withheld too, because a difference would give so few away. */
export type GroupSize = number | null | undefined;

export interface Bars {
  step: Step | 'hour' | 'minute';
  /** When each bar begins, as the time whose UTC reading is that of the agency's clock. */
  starts: number[];
  /** The values of each line. An average of no rows is null. */
  lines: (number | null)[][];
  /** A breakdown on a display, where null is a value that is withheld. */
  isGuarded?: true;
}

export interface TilePart {
  /** Not for a display, unless it is one of our own words. */
  key?: string;
  /** What the key stands for, where it is the id of a package or an evening. */
  label?: string;
  value: number;
}

export interface TileReading {
  /** Absent when it is withheld, and for an average of no rows. */
  value?: number;
  withheld?: 'few' | 'difference';
  /** The value of the period that it is compared with. */
  earlier?: number;
  /** This month's value, for a tile with a target. */
  month?: number;
  bars?: Bars;
  parts?: TilePart[];
}

export type TileReadings = Record<string, TileReading | undefined>;

/** Tiles with the same key have the same reading. */
export function keyOf(tile: Tile): string {
  if (!isFigureTile(tile)) return `${tile.form} ${tile.period ?? ''}`;
  const { form, figure, period, by = '', target } = tile;
  return `${form} ${figure} ${FIGURES[figure].time === 'now' ? '' : period} ${by} ${target ? 'month' : ''}`;
}

/** A target is there to be reached, so a figure of which less is better has none. An alert can set it a limit. */
export const takesTarget = (figure: FigureName): boolean =>
  FIGURES[figure].time === 'period' && !isAverage(FIGURES[figure]) && !FIGURES[figure].lessIsBetter;

/** These count appointments, also on the days to come. */
const LOOKS_AHEAD: readonly FigureName[] = ['datesBooked', 'consultations'];

/** It is compared with only as many days as have gone by. */
export const comparesSoFar = ({ figure, period }: FigureTile): boolean =>
  isUnderWay(period) && !LOOKS_AHEAD.includes(figure);

/** Its counter is kept by the quarter hour, so it can be charted by the hour. */
export const hasHours = (figure: FigureName): boolean =>
  FIGURES[figure].counter !== undefined && !FIGURES[figure].counter.onlyAllTime;

/** A screen holds 36 days of counters. A number needs the period before its own as well. */
const COUNTED_NUMBERS: readonly PeriodName[] = ['today', 'yesterday', 'thisWeek', 'week', 'fortnight'];
const COUNTED_CHARTS: readonly PeriodName[] = [...COUNTED_NUMBERS, 'thisMonth', 'thirtyDays'];

/** A screen reads such a tile from the counters that it holds: with each event, without a request, and in a replay. */
export function isCounted(tile: Tile): boolean {
  if (!isFigureTile(tile)) return tile.form !== 'activity' || COUNTED_CHARTS.includes(tile.period ?? 'today');
  const { counter, breakdown, time } = FIGURES[tile.figure];
  if (!counter || breakdown || tile.form === 'split') return false;
  if (counter.onlyAllTime) return time === 'now';
  return (tile.form === 'number' ? COUNTED_NUMBERS : COUNTED_CHARTS).includes(tile.period);
}

/** The tile for another period. Its title goes, since that may name the old one. */
export function inPeriod<Of extends Tile>(tile: Of, wanted: PeriodName | undefined): Of {
  if (!wanted || !tile.period || (isFigureTile(tile) && FIGURES[tile.figure].time === 'now')) return tile;
  const wouldBeOneBar =
    isFigureTile(tile) && tile.form === 'chart' && isOneDay(wanted) && !hasHours(tile.figure);
  const period = wouldBeOneBar ? 'week' : wanted;
  return period === tile.period ? tile : { ...tile, period, title: undefined };
}
