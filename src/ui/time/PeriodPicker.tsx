import { type ReactNode, useState } from 'react';
import type { Period } from '@/domain/figures/figure';
import { isPeriod } from '@/domain/figures/periods';
import { DateInput } from '@/ui/form/DateInput';
import { Range } from '@/ui/form/inputs';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { navigate } from '@/ui/navigation/navigate';
import styles from './PeriodPicker.module.css';

interface Props {
  period: Period;
  /** Offered as tabs. */
  usual: readonly (Period & { label: string })[];
  linkTo: (period: Period) => string;
}

const isSame = (a: Period, b: Period): boolean => a.from === b.from && a.to === b.to;

/** Chooses a period that lives in the URL. What is typed counts as soon as it is a whole period. */
export function PeriodPicker({ period, usual, linkTo }: Props): ReactNode {
  const [typed, setTyped] = useState<{ days: Period; over: Period }>();
  const shown = typed && isSame(typed.over, period) ? typed.days : period;
  // In January this month is also this quarter and this year.
  const chosen = usual.find((one) => isSame(one, period));
  const tabs = usual.map((one) => ({ label: one.label, href: linkTo(one), current: one === chosen }));
  const end = (side: keyof Period, label: string): ReactNode => (
    <DateInput
      aria-label={label}
      status={isPeriod(shown) ? undefined : 'error'}
      value={shown[side]}
      onChange={(day) => {
        const days = { ...shown, [side]: day };
        setTyped(isPeriod(days) ? undefined : { days, over: period });
        if (isPeriod(days)) navigate(linkTo(days), { replace: true });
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
