import type { ReactNode } from 'react';
import { useAppSelector, useToday } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { Page } from '@/ui/layout/Page';
import { PanelGrid } from '@/ui/layout/Panel';
import { formatDate } from '@/ui/time/formats';
import { FirstSteps } from './FirstSteps';
import { LatestEvents, LatestMatches } from './Latest';
import { TodaysFigures } from './TodaysFigures';

export default function HomePage(): ReactNode {
  const today = useToday();
  const isNew = useAppSelector((state) => selectTotals(state)?.profiles === 0);
  return (
    <Page title="Today" description={formatDate(today, 'dddd, MMMM D')}>
      {isNew ? (
        <FirstSteps />
      ) : (
        <>
          <TodaysFigures />
          <PanelGrid>
            <LatestMatches />
            <LatestEvents />
          </PanelGrid>
        </>
      )}
    </Page>
  );
}
