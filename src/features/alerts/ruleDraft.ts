import { type AlertRule, isAboutMoney, thresholdProblem } from '@/domain/alert';
import { type Id, newId } from '@/domain/ids';
import { decimalText } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import { readAmount } from '@/domain/money/readAmount';
import { changesBetween } from '@/domain/values';
import type { Intent } from '@/domain/write';

export type Edited = Pick<AlertRule, 'kind' | 'figure' | 'period' | 'note' | 'anyTime'> & {
  /** The limit as it is typed, also when it is an amount. */
  threshold: number | string | null;
};

export interface RuleDraft {
  id: Id;
  /** Absent for a new rule. */
  original?: AlertRule;
  values: Edited;
}

export const newRuleDraft = (): RuleDraft => ({
  id: newId(),
  values: { kind: 'silence', figure: 'swipes', period: '', threshold: 30, note: '', anyTime: false },
});

export const draftOf = (rule: AlertRule, currency: Currency): RuleDraft => ({
  id: rule.id,
  original: rule,
  values: {
    ...rule,
    threshold: isAboutMoney(rule) ? decimalText(rule.amount ?? 0, currency) : rule.threshold,
  },
});

function readLimit(
  values: Edited,
  currency: Currency,
): { threshold: number; amount?: number } | { problem: string } {
  const typed = String(values.threshold ?? '');
  if (isAboutMoney(values)) return { threshold: 0, ...readAmount(typed, currency) };
  // Digits only: "29,5" and "1.000" mean different numbers in different countries.
  const threshold = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
  const problem = thresholdProblem({ ...values, threshold });
  return problem ? { problem } : { threshold };
}

export function intentOf(
  { id, original, values: typed }: RuleDraft,
  currency: Currency,
): Intent | { problem: string } {
  const limit = readLimit(typed, currency);
  if ('problem' in limit) return limit;
  const values = { ...typed, ...limit };
  const target = { collection: 'alertRules', record: id } as const;
  return original
    ? { kind: 'update', ...target, ...changesBetween(original, values) }
    : { kind: 'create', ...target, values };
}
