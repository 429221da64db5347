import { isAboutMoney, type ShownAlert } from '@/domain/alert';
import { type PeriodName, PERIODS } from '@/domain/cockpit/periods';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { formatAmount } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import { formatCount, formatNumber } from '@/ui/numbers';

/** `Introductions this week`, or the label alone for a figure of now. */
export function figureWithin(figure: FigureName, period: PeriodName): string {
  const { label, time } = FIGURES[figure];
  return time === 'now' ? label : `${label} ${PERIODS[period].within}`;
}

export type Condition = Omit<ShownAlert, 'id' | 'created'>;

function limitText(condition: Condition, currency: Currency | undefined): string | undefined {
  const { figure, threshold, amount } = condition;
  if (isAboutMoney(condition))
    return amount === undefined || currency === undefined
      ? undefined
      : formatAmount(amount, currency, { short: true });
  return threshold === null
    ? undefined
    : `${formatNumber(threshold)}${FIGURES[figure].unit === 'share' ? '%' : ''}`;
}

/** A rule in our own words: `Like rate today below 30%`. An amount is told only with the `currency`. */
export function conditionText(condition: Condition, currency?: Currency): string {
  const { kind, figure, period, threshold } = condition;
  if (kind === 'silence') return `No swipes for ${formatCount(threshold ?? 0, 'minute')}`;
  return `${figureWithin(figure, period || 'today')} ${kind} ${limitText(condition, currency) ?? 'the limit'}`;
}
