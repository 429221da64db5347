// Reads a tile from the counters that a screen holds. They are the running sums of the figures' own rows.
import { type Activity, type Counters, minuteOf, QUARTER, type Series, sumBetween } from '@/domain/counters';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { type Period, valueOf } from '@/domain/figures/figure';
import { addDays, type CalendarDate, DAY_MS, daysBetween, MINUTE_MS } from '@/domain/time';
import { dateIn, fromWallClockMs, startOfDay, wallClockMs } from '@/domain/zonedTime';
import { earlierDays, isOneDay, type PeriodName, PERIODS } from './periods';
import type { Bars, FigureTile, TileReading } from './tile';

export interface Moment {
  nowMs: number;
  timeZone: string;
}

/** Minutes since 1970. The end is not included. */
export type Span = readonly [from: number, to: number];

const midnight = (day: CalendarDate, timeZone: string): number => minuteOf(startOfDay(day, timeZone));

const spanOf = ({ from, to }: Period, timeZone: string): Span => [
  midnight(from, timeZone),
  midnight(addDays(to, 1), timeZone),
];

export type Spans = Record<'whole' | 'earlier' | 'month', Span>;

/** Asking for a zone's offset is slow, so a screen works these out once a minute. */
export function spansOf(period: PeriodName, { nowMs, timeZone }: Moment): Spans {
  const today = dateIn(nowMs, timeZone);
  const [days, before] = [PERIODS[period].days(today), earlierDays(period, today)];
  const [from, to] = spanOf(before, timeZone);
  // When the clock showed the same time, which across a change to daylight saving is not 24 hours a day.
  const sameTimeMs = wallClockMs(nowMs, timeZone) - daysBetween(before.to, today) * DAY_MS;
  return {
    whole: spanOf(days, timeZone),
    earlier: [from, days.to < today ? to : minuteOf(fromWallClockMs(sameTimeMs, timeZone))],
    month: spanOf(PERIODS.thisMonth.days(today), timeZone),
  };
}

/** A screen holds the past no finer than by the quarter hour, so part of one counts in proportion. */
function countIn(series: Series | undefined, step: keyof Activity, [from, to]: Span): number {
  const last = to - (to % step);
  return sumBetween(series, step, from, last) + ((series?.[last] ?? 0) * (to % step)) / step;
}

function valueIn(
  activity: Activity,
  name: FigureName,
  span: Span,
  step: keyof Activity = QUARTER,
): number | undefined {
  const { counter, unit } = FIGURES[name];
  if (!counter) return undefined;
  const rows = counter.rows ? countIn(activity[step][counter.rows], step, span) : 0;
  return valueOf({ unit }, countIn(activity[step][counter.sum], step, span), rows) ?? undefined;
}

export function countNumber(
  { totals, activity }: Counters,
  { figure, target }: FigureTile,
  spans: Spans,
): TileReading {
  const { counter } = FIGURES[figure];
  if (counter?.onlyAllTime) return { value: totals[counter.sum] };
  return {
    value: valueIn(activity, figure, spans.whole),
    earlier: valueIn(activity, figure, spans.earlier),
    month: target ? valueIn(activity, figure, spans.month) : undefined,
  };
}

/** The bars of a chart, before they have values. There is one more edge than there are bars. */
export interface Edges extends Omit<Bars, 'lines'> {
  minutes: number[];
}

const steps = (count: number, edgeAt: (index: number) => number): number[] =>
  Array.from({ length: count + 1 }, (_, index) => edgeAt(index));

export function edgesOf(period: PeriodName | 'lastHour', { nowMs, timeZone }: Moment): Edges {
  const edges = (step: Edges['step'], minutes: number[]): Edges => ({
    step,
    minutes,
    starts: minutes.slice(0, -1).map((minute) => wallClockMs(minute * MINUTE_MS, timeZone)),
  });
  if (period === 'lastHour')
    return edges(
      'minute',
      steps(60, (index) => minuteOf(nowMs) - 59 + index),
    );
  const days = PERIODS[period].days(dateIn(nowMs, timeZone));
  if (!isOneDay(period))
    return edges(
      'day',
      steps(daysBetween(days.from, days.to) + 1, (index) => midnight(addDays(days.from, index), timeZone)),
    );
  // A day has 23, 24 or 25 hours.
  const [from, to] = spanOf(days, timeZone);
  return edges(
    'hour',
    steps(Math.ceil((to - from) / 60), (index) => Math.min(from + index * 60, to)),
  );
}

export function countBars(
  activity: Activity,
  figures: readonly FigureName[],
  { step, starts, minutes }: Edges,
): Bars {
  const valuesOf = (figure: FigureName): (number | null)[] =>
    starts.map((_, index) => {
      const [from = 0, to = 0] = minutes.slice(index, index + 2);
      return valueIn(activity, figure, [from, to], step === 'minute' ? 1 : QUARTER) ?? null;
    });
  return { step, starts, lines: figures.map(valuesOf) };
}
