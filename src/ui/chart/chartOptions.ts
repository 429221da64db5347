import uPlot from 'uplot';
import { DAY_MS } from '@/domain/time';
import { formatCompact, formatNumber } from '@/ui/numbers';
import { type Palette, type Tone, translucent } from '@/ui/theme/palette';
import type { Calendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';

export interface Line {
  label: string;
  tone: Tone;
}

/** Counts have no halves, so neither has their axis. */
const WHOLE_STEPS = Array.from({ length: 9 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

function fadingFill(colour: string): uPlot.Series.Fill {
  return ({ ctx, bbox }) => {
    const gradient = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
    gradient.addColorStop(0, translucent(colour, 0.24));
    gradient.addColorStop(1, translucent(colour, 0.02));
    return gradient;
  };
}

export function chartOptions(
  lines: readonly Line[],
  palette: Palette,
  { timeZone, dateFormat }: Pick<Calendar, 'timeZone' | 'dateFormat'>,
): Omit<uPlot.Options, 'width' | 'height'> {
  const axis = { stroke: palette.neutral, font: `12px ${palette.font}`, ticks: { show: false } };
  const tickText = (epochMs: number, stepMs: number): string => {
    const time = formatInZone(epochMs, timeZone, 'HH:mm');
    return stepMs >= DAY_MS || time === '00:00' ? formatInZone(epochMs, timeZone, 'ddd D') : time;
  };
  return {
    ms: 1,
    tzDate: (epochMs) => uPlot.tzDate(new Date(epochMs), timeZone),
    padding: [8, 16, 0, 0],
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { y: { range: (_, __, max) => [0, Math.max(max * 1.1, 4)] } },
    axes: [
      {
        ...axis,
        size: 28,
        space: 80,
        grid: { show: false },
        values: (_, ticks, __, ___, stepMs) => ticks.map((tick) => tickText(tick, stepMs)),
      },
      {
        ...axis,
        size: 40,
        space: 44,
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
      ...lines.map(({ label, tone }): uPlot.Series => ({
        label,
        stroke: palette[tone],
        fill: fadingFill(palette[tone]),
        width: 2,
        paths: uPlot.paths.spline?.(),
        points: { show: false },
        value: (_, count: number | null) => (count === null ? '' : formatNumber(count)),
      })),
    ],
  };
}
