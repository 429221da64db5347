import type { ReactNode } from 'react';
import { CONTRACT_SPLITS, type ContractSplit, type Period } from '@/domain/figures/figure';
import { type Comparison, monthEnd, monthStart } from '@/domain/figures/periods';
import type { Report } from '@/domain/reports/report';
import type { CalendarDate } from '@/domain/time';
import { useToday } from '@/store/hooks';
import { PlainSelect } from '@/ui/form/PlainSelect';
import { navigate } from '@/ui/navigation/navigate';
import { PeriodPicker } from '@/ui/time/PeriodPicker';
import styles from './Reports.module.css';
import type { View } from './view';
import { keyText } from './words';

const COMPARISON_OPTIONS: { value: Comparison; label: string }[] = [
  { value: 'before', label: 'Against the period before' },
  { value: 'quarter', label: 'Against a quarter earlier' },
  { value: 'year', label: 'Against a year earlier' },
];

type Choice = Period & { label?: string; against?: Comparison };

/** One that is under way ends today, so that it is compared with as many days of the one before. */
function usualPeriods(today: CalendarDate): (Choice & { label: string })[] {
  const intoYear = Number(today.slice(5, 7)) - 1;
  const since = (monthsBack: number): Period => ({ from: monthStart(today, -monthsBack), to: today });
  return [
    { label: 'This month', ...since(0), against: 'before' },
    { label: 'Last month', ...since(1), to: monthEnd(today, -1), against: 'before' },
    { label: 'This quarter', ...since(intoYear % 3), against: 'quarter' },
    { label: 'This year', ...since(intoYear), against: 'year' },
    { label: 'Last year', ...since(intoYear + 12), to: monthEnd(today, -intoYear - 1), against: 'year' },
  ];
}

type Props = Pick<View, 'address' | 'linkWith'> & { report: Report | undefined };

export function Controls({ address, report, linkWith }: Props): ReactNode {
  const periodLink = ({ from, to, against = address.against }: Choice): string =>
    linkWith({ from, to, against: against === 'before' ? undefined : against });

  /** The options are numbered, since any text can be a source. */
  function filter(split: ContractSplit): ReactNode {
    const chosen = address.filter[split];
    const labelOf = (key: string): string => (report ? keyText(split, key, report.names) : '…');
    const known = [...(report?.keys[split] ?? [])].sort((a, b) => labelOf(a).localeCompare(labelOf(b)));
    const keys = [...new Set([undefined, ...known, '', chosen])];
    const options = keys.map((key, value) => ({
      value,
      label: key === undefined ? `All ${split}s` : labelOf(key),
    }));
    return (
      <span key={split} data-set={chosen !== undefined || undefined}>
        <PlainSelect
          label={`Only this ${split}`}
          options={options}
          value={keys.indexOf(chosen)}
          onChange={(index) => navigate(linkWith({ [split]: keys[index] }))}
        />
      </span>
    );
  }

  return (
    <div className={styles.controls}>
      <PeriodPicker period={address.period} usual={usualPeriods(useToday())} linkTo={periodLink} />
      <div className={styles.filters}>
        <span>
          <PlainSelect
            label="Compared with"
            options={COMPARISON_OPTIONS}
            value={address.against}
            onChange={(against) => navigate(linkWith({ against }))}
          />
        </span>
        {CONTRACT_SPLITS.map(filter)}
      </div>
    </div>
  );
}
