// The vertical scale of the bar charts that are made of plain elements: those of the wall and of the reports.
import type { CSSProperties } from 'react';

export interface Scale {
  /** The values of the grid lines, lowest first. */
  levels: number[];
  /** Places something at the height of a value. */
  at(value: number): CSSProperties;
  /** Places a bar between 0 and a value. */
  bar(value: number): CSSProperties;
}

/** Round values for a chart's grid lines, from below the lowest value to above the highest. `unit` is the smallest step. */
function levelsFor(values: readonly number[], unit: number): number[] {
  const lowest = Math.min(0, ...values);
  const highest = Math.max(4 * unit, ...values.map((value) => value * 1.1));
  const least = Math.max((highest - lowest) / 5, unit);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function scaleFor(values: readonly number[], unit: number): Scale {
  const levels = levelsFor(values, unit);
  const [bottom, top] = [Math.min(...levels), Math.max(...levels)];
  const heightOf = (size: number): string => `${(100 * size) / (top - bottom)}%`;
  const at = (value: number): CSSProperties => ({ bottom: heightOf(value - bottom) });
  return { levels, at, bar: (value) => ({ ...at(Math.min(value, 0)), height: heightOf(Math.abs(value)) }) };
}
