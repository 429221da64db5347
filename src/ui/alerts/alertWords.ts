import type { AlertFigure, ShownAlert } from '@/domain/alert';
import { formatCount, formatNumber } from '@/ui/numbers';

export const FIGURE_LABELS: Record<AlertFigure, string> = {
  swipes: 'Swipes today',
  likeRate: 'Like rate today',
  matches: 'Matches today',
  introductions: 'Introductions today',
  overdue: 'Customers overdue',
  atRisk: 'Customers at risk',
};

export type Condition = Pick<ShownAlert, 'kind' | 'figure' | 'threshold'>;

/** A rule in our own words: `Like rate today below 30%`. */
export function conditionText({ kind, figure, threshold }: Condition): string {
  if (threshold === null) return `${FIGURE_LABELS[figure]} ${kind} the limit`;
  if (kind === 'silence') return `No swipes for ${formatCount(threshold, 'minute')}`;
  return `${FIGURE_LABELS[figure]} ${kind} ${formatNumber(threshold)}${figure === 'likeRate' ? '%' : ''}`;
}
