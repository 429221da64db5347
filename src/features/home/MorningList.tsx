import type { ReactNode } from 'react';
import { MONEY_READERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { useAppSelector, useMay, useToday, useWindow } from '@/store/hooks';
import { selectTimeZone } from '@/store/selectors';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import type { Tone } from '@/ui/theme/palette';
import { agendaOf, type Item } from './agenda';
import styles from './Agenda.module.css';
import { AgendaPanel } from './AgendaPanel';
import { AnswerRow, ApplicationRow, IntroduceRow, UsedUpRow } from './chasingRows';
import { OverdueRow, RiskRow, TermRow } from './customerRows';
import { InstalmentRow } from './InstalmentRow';
import { DateRow, FeedbackRow } from './matchRows';
import { TaskRow } from './TaskRow';
import { useHasRows } from './useHasRows';

function Count({ item, ...figure }: { item: Item; label: string; note: string; tone: Tone }): ReactNode {
  return <Figure {...figure} value={useWindow(item.query).total} href={item.href} />;
}

export function MorningList({ matchmaker }: { matchmaker: Id | undefined }): ReactNode {
  const agenda = agendaOf(useToday(), useAppSelector(selectTimeZone), matchmaker);
  // An agency that records no prices gets no panel about them.
  const showsMoney = useHasRows('instalments', useMay(MONEY_READERS));
  return (
    <>
      <FigureRow>
        <Count item={agenda.overdue} label="Overdue" note="for an introduction" tone="danger" />
        <Count item={agenda.atRisk} label="At risk" note="too little time left" tone="warning" />
        <Count item={agenda.feedback} label="Feedback due" note="dates to hear about" tone="info" />
        <Count item={agenda.dates} label="Dates" note="booked for today" tone="match" />
      </FigureRow>
      <div className={styles.columns}>
        <div>
          <AgendaPanel item={agenda.dates} Row={DateRow} />
          <AgendaPanel item={agenda.introduce} Row={IntroduceRow} />
          <AgendaPanel item={agenda.overdue} Row={OverdueRow} />
          <AgendaPanel item={agenda.atRisk} Row={RiskRow} />
          <AgendaPanel item={agenda.tasks} Row={TaskRow} />
          {showsMoney && <AgendaPanel item={agenda.instalments} Row={InstalmentRow} />}
        </div>
        <div>
          <AgendaPanel item={agenda.yeses} Row={AnswerRow} />
          <AgendaPanel item={agenda.applications} Row={ApplicationRow} />
          <AgendaPanel item={agenda.feedback} Row={FeedbackRow} />
          <AgendaPanel item={agenda.answers} Row={AnswerRow} />
          <AgendaPanel item={agenda.ending} Row={TermRow} />
          <AgendaPanel item={agenda.usedUp} Row={UsedUpRow} />
        </div>
      </div>
    </>
  );
}
