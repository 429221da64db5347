import uPlot from 'uplot';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/domain/time';
import { fromWallClockMs, wallClockMs } from '@/domain/zonedTime';
import { formatCompact, formatNumber } from '@/ui/numbers';
import { type Palette, type Tone, translucent } from '@/ui/theme/palette';
import type { Calendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';

export interface Line {
  label: string;
  tone: Tone;
  /** Bars suit counts; each is drawn over those before it, so a part shows within its whole. */
  shape?: 'line' | 'bars';
  /** Paler, for a whole that stands behind its parts: they then differ in more than hue. */
  faint?: boolean;
}

/** Counts have no halves, so neither has their axis. */
const WHOLE_STEPS = Array.from({ length: 9 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

const TIME_STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 3, 5, 7, 14, 30, 90, 365].map((days) => days * DAY_MS),
];

/** Not uPlot's own time axis, which parses formatted dates and loops without end where a browser cannot. */
function roundTimes(firstMs: number, lastMs: number, stepMs: number, timeZone: string): number[] {
  const first = Math.ceil(wallClockMs(firstMs, timeZone) / stepMs);
  const last = Math.floor(wallClockMs(lastMs, timeZone) / stepMs);
  return Array.from({ length: last - first + 1 }, (_, index) =>
    fromWallClockMs((first + index) * stepMs, timeZone),
  );
}

/** Leaves room for the outer halves of the first and the last bar. */
const withHalfStep: uPlot.Range.Function = ({ data: [times] }, first, last) => {
  const halfStep = (last - first) / Math.max(times.length - 1, 1) / 2;
  return times.length > 0 ? [first - halfStep, last + halfStep] : [null, null];
};

function fadingFill(colour: string): uPlot.Series.Fill {
  return ({ ctx, bbox }) => {
    const gradient = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
    gradient.addColorStop(0, translucent(colour, 0.24));
    gradient.addColorStop(1, translucent(colour, 0.02));
    return gradient;
  };
}

export const colourOf = ({ tone, faint }: Line, palette: Palette): string =>
  translucent(palette[tone], faint ? 0.55 : 1);

function drawing(line: Line, palette: Palette): uPlot.Series {
  const colour = colourOf(line, palette);
  return line.shape === 'bars'
    ? {
        stroke: colour,
        fill: colour,
        width: 0,
        paths: uPlot.paths.bars?.({ size: [0.72, Infinity], radius: [0.2, 0] }),
      }
    : { stroke: colour, fill: fadingFill(palette[line.tone]), width: 2, paths: uPlot.paths.spline?.() };
}

export function chartOptions(
  lines: readonly Line[],
  palette: Palette,
  { timeZone, dateFormat }: Pick<Calendar, 'timeZone' | 'dateFormat'>,
  fontPx: number,
): Omit<uPlot.Options, 'width' | 'height'> {
  const axis = {
    stroke: palette.neutral,
    font: `${fontPx}px ${palette.font}`,
    gap: fontPx / 2,
    ticks: { show: false },
  };
  const tickText = (epochMs: number, stepMs: number): string => {
    const time = formatInZone(epochMs, timeZone, 'HH:mm');
    return stepMs >= DAY_MS || time === '00:00' ? formatInZone(epochMs, timeZone, 'ddd D') : time;
  };
  return {
    padding: [fontPx * 0.7, fontPx * 1.2, 0, 0],
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: withHalfStep },
      y: { range: (_, __, max) => [0, Math.max(max * 1.1, 4)] },
    },
    axes: [
      {
        ...axis,
        size: fontPx * 1.6,
        space: fontPx * 5,
        incrs: TIME_STEPS,
        splits: (_, __, first, last, stepMs) => roundTimes(first, last, stepMs, timeZone),
        grid: { show: false },
        values: (_, ticks, __, ___, stepMs) => ticks.map((tick) => tickText(tick, stepMs)),
      },
      {
        ...axis,
        size: fontPx * 2.9,
        space: (_, __, ___, ____, heightPx) => Math.max(fontPx * 2.4, heightPx / 6),
        incrs: WHOLE_STEPS,
        grid: { stroke: translucent(palette.text, 0.07), width: 1 },
        values: (_, ticks) => ticks.map(formatCompact),
      },
    ],
    series: [
      {
        value: (_, at: number | null) =>
          at === null ? '' : formatInZone(at, timeZone, `${dateFormat} HH:mm`),
      },
      ...lines.map((line): uPlot.Series => ({
        label: line.label,
        ...drawing(line, palette),
        points: { show: false },
        value: (_, count: number | null) => (count === null ? '' : formatNumber(count)),
      })),
    ],
  };
}
