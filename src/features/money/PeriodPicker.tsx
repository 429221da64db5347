import { type ReactNode, useState } from 'react';
import type { Period } from '@/domain/figures/figure';
import { monthEnd, monthStart, periodProblems } from '@/domain/figures/periods';
import { type CalendarDate, isCalendarDate } from '@/domain/time';
import { DateInput } from '@/ui/form/DateInput';
import { Range } from '@/ui/form/inputs';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import styles from './Money.module.css';

export const isPeriod = (period: Period): boolean => Object.keys(periodProblems(period)).length === 0;

export const periodLink = ({ from, to }: Period): string => `/payments?from=${from}&to=${to}`;

function usualPeriods(today: CalendarDate): [label: string, period: Period][] {
  const intoYear = Number(today.slice(5, 7)) - 1;
  const months = (back: number, count: number): Period => ({
    from: monthStart(today, -back),
    to: monthEnd(today, count - back - 1),
  });
  return [
    ['This month', months(0, 1)],
    ['Last month', months(1, 1)],
    ['Last quarter', months((intoYear % 3) + 3, 3)],
    ['This year', months(intoYear, 12)],
    ['Last year', months(intoYear + 12, 12)],
  ];
}

export function PeriodPicker({ period, today }: { period: Period; today: CalendarDate }): ReactNode {
  const [typed, setTyped] = useState<Partial<Period> & { over?: string }>({});
  const shown = typed.over === periodLink(period) ? { ...period, ...typed } : period;
  const tabs = usualPeriods(today).map(([label, usual]) => ({
    label,
    href: periodLink(usual),
    current: periodLink(usual) === periodLink(period),
  }));
  const end = (side: keyof Period, label: string): ReactNode => (
    <DateInput
      aria-label={label}
      status={isCalendarDate(shown[side]) && shown.from <= shown.to ? undefined : 'error'}
      value={shown[side]}
      onChange={(day) => {
        const next = { ...shown, [side]: day };
        const isWhole = isPeriod(next);
        setTyped(isWhole ? {} : { ...next, over: periodLink(period) });
        if (isWhole) navigate(periodLink(next), { replace: true });
      }}
    />
  );
  return (
    <div className={styles.period}>
      <LinkTabs label="Period" tabs={tabs} />
      <Range from={end('from', 'From')} to={end('to', 'To')} />
    </div>
  );
}
