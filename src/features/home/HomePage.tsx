import type { ComponentType, ReactNode } from 'react';
import type { CounterName } from '@/domain/counters';
import type { Id } from '@/domain/ids';
import { useWhose } from '@/records/useWhose';
import { useAppSelector, useToday } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { Page } from '@/ui/layout/Page';
import { PanelGrid } from '@/ui/layout/Panel';
import { Loading } from '@/ui/states/States';
import { useCalendar } from '@/ui/time/calendar';
import { dayInWords, formatDate } from '@/ui/time/formats';
import styles from './Agenda.module.css';
import { FirstSteps } from './FirstSteps';
import { LatestEvents, LatestMatches } from './Latest';
import { MorningList } from './MorningList';
import { TodaysFigures } from './TodaysFigures';
import { UnsentMessages } from './UnsentMessages';
import { useHasRows } from './useHasRows';

/** Whether there are any, so that the page does not repaint with every swipe. */
const useHas = (name: CounterName): boolean | null =>
  useAppSelector((state) => selectTotals(state) && selectTotals(state)?.[name] !== 0);

interface Props {
  notices: ReactNode;
  Requests: ComponentType<{ matchmaker: Id | undefined }>;
}

export function Home({ notices, Requests }: Props): ReactNode {
  const today = useToday();
  const calendar = useCalendar();
  const [hasPeople, hasCustomers, hasMatches] = [useHas('profiles'), useHas('customers'), useHas('matches')];
  const { matchmaker, tabs } = useWhose('Whose list');
  const isNew = hasCustomers === false && hasMatches === false;
  const [hasTasks, hasApplications] = [useHasRows('tasks', isNew), useHasRows('applications', isNew)];
  const hasAgenda = hasCustomers || hasMatches || hasTasks || hasApplications;
  return (
    <Page title="Today" description={formatDate(today, dayInWords(calendar))} actions={hasAgenda && tabs}>
      {hasPeople === null && <Loading />}
      {notices}
      <UnsentMessages />
      <Requests matchmaker={matchmaker} />
      {hasMatches !== null && <FirstSteps hasMatches={hasMatches} />}
      {hasAgenda && <MorningList matchmaker={matchmaker} />}
      {hasPeople && (
        <>
          <h2 className={styles.heading}>Across the agency</h2>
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
