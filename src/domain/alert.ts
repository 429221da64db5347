import type { Id } from './ids';
import type { Instant } from './time';

const DESK_FIGURES = ['overdue', 'atRisk'] as const;

/** The first four are today's. */
export const ALERT_FIGURES = ['swipes', 'likeRate', 'matches', 'introductions', ...DESK_FIGURES] as const;

export type AlertFigure = (typeof ALERT_FIGURES)[number];

export const ALERT_KINDS = ['silence', 'above', 'below'] as const;

export type AlertKind = (typeof ALERT_KINDS)[number];

export interface AlertCondition {
  kind: AlertKind;
  /** Always `swipes` for a silence. */
  figure: AlertFigure;
  /** Minutes for a silence, per cent for the like rate, otherwise a count. */
  threshold: number;
}

export interface AlertRule extends AlertCondition {
  id: Id;
  created: Instant;
  /** The owner's words for the staff. They never reach a display. */
  note: string;
  /** Also holds outside opening hours. Never true for a silence. */
  anyTime: boolean;
  paused: boolean;
}

/** It exists for as long as its rule is broken, and keeps the condition that it was raised for. */
export interface Alert extends AlertCondition {
  id: Id;
  created: Instant;
  rule: Id;
}

/** An alert as a screen shows it. A display gets no note, and no threshold that would betray a small group. */
export interface ShownAlert extends Pick<Alert, 'id' | 'created' | 'kind' | 'figure'> {
  threshold: number | null;
  note?: string;
}

const LARGEST_THRESHOLD = { silence: 24 * 60, likeRate: 100, count: 1_000_000_000 } as const;

export const LONGEST_NOTE = 200;

export function thresholdRange({ kind, figure }: Omit<AlertCondition, 'threshold'>): [number, number] {
  if (kind === 'silence') return [1, LARGEST_THRESHOLD.silence];
  // Nothing is below 0, and no rate is above 100.
  const most = LARGEST_THRESHOLD[figure === 'likeRate' ? figure : 'count'];
  return kind === 'below' ? [1, most] : [0, figure === 'likeRate' ? most - 1 : most];
}

export function thresholdProblem({ threshold, ...condition }: AlertCondition): string | undefined {
  const [least, most] = thresholdRange(condition);
  const fits = Number.isInteger(threshold) && threshold >= least && threshold <= most;
  return fits ? undefined : `Must be a whole number from ${least} to ${most}.`;
}

export const isDeskFigure = (figure: AlertFigure): boolean => DESK_FIGURES.some((name) => name === figure);

export interface Readings {
  /** Undefined while the agency is closed. */
  minutesOpen: number | undefined;
  hasSwipeWithin(minutes: number): boolean;
  /** Undefined when there is none, such as a like rate without swipes. */
  figure(name: AlertFigure): number | undefined;
}

export function isBroken(rule: Omit<AlertRule, 'id' | 'created' | 'note'>, readings: Readings): boolean {
  const { kind, threshold } = rule;
  const { minutesOpen } = readings;
  if (rule.paused || (minutesOpen === undefined && !rule.anyTime)) return false;
  // The quiet of the night does not count against the morning.
  if (kind === 'silence') return (minutesOpen ?? 0) >= threshold && !readings.hasSwipeWithin(threshold);
  const value = readings.figure(rule.figure);
  return value !== undefined && (kind === 'above' ? value > threshold : value < threshold);
}
