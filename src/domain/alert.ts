import type { PeriodName } from './cockpit/periods';
import { type FigureName, FIGURES, isMoney } from './figures/catalogue';
import type { Id } from './ids';
import type { Instant } from './time';

export const ALERT_KINDS = ['silence', 'above', 'below'] as const;

export type AlertKind = (typeof ALERT_KINDS)[number];

export interface AlertCondition {
  kind: AlertKind;
  /** Always `swipes` for a silence. */
  figure: FigureName;
  /** Empty for today. A figure of now ignores it. */
  period: PeriodName | '';
  /** Minutes for a silence, per cent for a share, otherwise in the figure's unit. 0 for money. */
  threshold: number;
  /** The limit of a figure that is money, in minor units. */
  amount?: number;
  /** Set by the server. Viewers and displays get no such rule or alert, since being raised says something of a sum. */
  aboutMoney?: boolean;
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
export interface ShownAlert extends Pick<Alert, 'id' | 'created' | 'kind' | 'figure' | 'period' | 'amount'> {
  threshold: number | null;
  note?: string;
}

const LARGEST_THRESHOLD = { silence: 24 * 60, share: 100, count: 1_000_000_000 } as const;

export const LONGEST_RULE_NOTE = 200;

function thresholdRange({ kind, figure }: AlertCondition): [number, number] {
  if (kind === 'silence') return [1, LARGEST_THRESHOLD.silence];
  // Nothing is below 0, and no rate is above 100.
  const isShare = FIGURES[figure].unit === 'share';
  const most = LARGEST_THRESHOLD[isShare ? 'share' : 'count'];
  return kind === 'below' ? [1, most] : [0, isShare ? most - 1 : most];
}

export function thresholdProblem(condition: AlertCondition): string | undefined {
  const { threshold } = condition;
  const [least, most] = thresholdRange(condition);
  const fits = Number.isInteger(threshold) && threshold >= least && threshold <= most;
  return fits ? undefined : `Must be a whole number from ${least} to ${most}.`;
}

export const isAboutMoney = ({ kind, figure }: Pick<AlertCondition, 'kind' | 'figure'>): boolean =>
  kind !== 'silence' && isMoney(figure);

export interface Readings {
  /** Undefined while the agency is closed. */
  minutesOpen: number | undefined;
  hasSwipeWithin(minutes: number): boolean;
  /** Undefined when there is none, such as a like rate without swipes. */
  figure(name: FigureName, period: PeriodName): number | undefined;
}

export function isBroken(rule: Omit<AlertRule, 'id' | 'created' | 'note'>, readings: Readings): boolean {
  const { kind, threshold } = rule;
  const { minutesOpen } = readings;
  if (rule.paused || (minutesOpen === undefined && !rule.anyTime)) return false;
  // The quiet of the night does not count against the morning.
  if (kind === 'silence') return (minutesOpen ?? 0) >= threshold && !readings.hasSwipeWithin(threshold);
  const value = readings.figure(rule.figure, rule.period || 'today');
  const limit = isMoney(rule.figure)
    ? (rule.amount ?? 0)
    : threshold / (FIGURES[rule.figure].unit === 'share' ? 100 : 1);
  return value !== undefined && (kind === 'above' ? value > limit : value < limit);
}
