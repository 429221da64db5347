import type { ComponentType, ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { CounterName } from '@/domain/counters';
import type { Id } from '@/domain/ids';
import { useAppSelector, useToday } from '@/store/hooks';
import { selectAccount, selectTotals } from '@/store/selectors';
import { Page } from '@/ui/layout/Page';
import { PanelGrid } from '@/ui/layout/Panel';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { Loading } from '@/ui/states/States';
import { useCalendar } from '@/ui/time/calendar';
import { dayInWords, formatDate } from '@/ui/time/formats';
import styles from './Agenda.module.css';
import { FirstSteps } from './FirstSteps';
import { LatestEvents, LatestMatches } from './Latest';
import { MorningList } from './MorningList';
import { TodaysFigures } from './TodaysFigures';
import { UnsentMessages } from './UnsentMessages';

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
  const account = useAppSelector(selectAccount);
  const [hasPeople, hasCustomers, hasMatches] = [useHas('profiles'), useHas('customers'), useHas('matches')];
  const [parameters] = useSearchParams();
  const hasOwnList = account?.role === 'matchmaker' || account?.role === 'owner';
  const shown = parameters.get('show') ?? (account?.role === 'matchmaker' ? 'mine' : 'all');
  const isMine = hasOwnList && shown === 'mine';
  const tabs = [
    { label: 'Mine', href: '/?show=mine', current: isMine },
    { label: 'Everyone’s', href: '/?show=all', current: !isMine },
  ];
  const hasAgenda = hasCustomers || hasMatches;
  return (
    <Page
      title="Today"
      description={formatDate(today, dayInWords(calendar))}
      actions={hasOwnList && hasAgenda && <LinkTabs label="Whose list" tabs={tabs} />}
    >
      {hasPeople === null && <Loading />}
      {notices}
      <UnsentMessages />
      <Requests matchmaker={isMine ? account.id : undefined} />
      {hasMatches !== null && <FirstSteps hasMatches={hasMatches} />}
      {hasAgenda && <MorningList matchmaker={isMine ? account.id : undefined} />}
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
