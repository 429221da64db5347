import type { ReactNode } from 'react';
import { STAFF } from '@/domain/account';
import { QUARTER, type Totals } from '@/domain/counters';
import { useAppSelector, useMay } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { COUNTER_LOOKS } from '@/ui/counters';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import { Page } from '@/ui/layout/Page';
import { formatCount, formatPercent } from '@/ui/numbers';
import { ActivityChart } from './ActivityChart';
import styles from './CockpitPage.module.css';

const FIGURES: readonly [name: keyof typeof COUNTER_LOOKS, note: (totals: Totals) => string][] = [
  ['profiles', ({ customers }) => formatCount(customers, 'customer')],
  ['swipes', () => 'Likes and passes'],
  [
    'likes',
    ({ likes, swipes }) => (swipes > 0 ? `${formatPercent(likes / swipes)} of swipes` : 'No swipes yet'),
  ],
  ['matches', ({ introductions }) => formatCount(introductions, 'introduction')],
];

function AllTimeFigures(): ReactNode {
  const totals = useAppSelector(selectTotals);
  const mayOpenLists = useMay(STAFF);
  return (
    <FigureRow large>
      {FIGURES.map(([name, note]) => (
        <Figure
          key={name}
          {...COUNTER_LOOKS[name]}
          href={mayOpenLists ? COUNTER_LOOKS[name].href : undefined}
          value={totals?.[name]}
          note={totals && note(totals)}
          testId={`total-${name}`}
        />
      ))}
    </FigureRow>
  );
}

export default function CockpitPage(): ReactNode {
  return (
    <Page title="Cockpit" description="All-time totals and the latest activity." fill>
      <AllTimeFigures />
      <div className={styles.charts}>
        <ActivityChart title="Last hour" unit="minute" span={1} stepMinutes={1} steps={60} />
        <ActivityChart title="Last 7 days" unit="hour" span={QUARTER} stepMinutes={60} steps={7 * 24} />
      </div>
    </Page>
  );
}
