import LeftOutlined from '@ant-design/icons/LeftOutlined';
import PlusOutlined from '@ant-design/icons/PlusOutlined';
import RightOutlined from '@ant-design/icons/RightOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { EDITORS } from '@/domain/account';
import { DAYS_IN_WEEK, weekOf } from '@/domain/diary/entries';
import type { Task } from '@/domain/task';
import { listOf } from '@/domain/text';
import { addDays, type CalendarDate } from '@/domain/time';
import { contractDate } from '@/domain/validation/deskRules';
import { checkFields } from '@/domain/validation/rules';
import { FormDialog } from '@/records/form/FormDialog';
import { newTaskForm, TASK_FORM } from '@/records/tasks/form';
import { useWhose } from '@/records/useWhose';
import { useAppSelector, useMay, useToday } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { Page } from '@/ui/layout/Page';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { pageLink } from '@/ui/navigation/links';
import { Notice } from '@/ui/states/Notice';
import { dayInWords, formatDate } from '@/ui/time/formats';
import { useCalendar } from '@/ui/time/calendar';
import styles from './Diary.module.css';
import { DiaryEntry, RemoveTask } from './DiaryEntry';
import { FeedDialog } from './FeedDialog';
import { MOST_OF_A_KIND, useWeek } from './useWeek';

const ADD = 'New appointment';

export default function DiaryPage(): ReactNode {
  const [today, calendar, mayEdit] = [useToday(), useCalendar(), useMay(EDITORS)];
  const { week, show } = Object.fromEntries(useSearchParams()[0]) as Partial<Record<string, string>>;
  const monday = weekOf((checkFields({ week: contractDate }, { week }).values.week as string) || today);
  const days = Array.from({ length: DAYS_IN_WEEK }, (_, index) => addDays(monday, index));
  const { matchmaker, tabs } = useWhose('Whose diary');
  const { entries, isLoading, missing } = useWeek(monday, matchmaker);
  const isWhole = !isLoading && missing.unreachable.length + missing.tooMany.length === 0;
  const assignee = useAppSelector(selectAccount)?.id;
  const [dialog, setDialog] = useState<ReactNode>();
  const [showsPast, setShowsPast] = useState(false);
  const foldsPast = !showsPast && days.indexOf(today) > 0;
  const close = (): void => setDialog(undefined);

  const add = (due: CalendarDate): void =>
    setDialog(
      <FormDialog
        title={ADD}
        collection="tasks"
        form={newTaskForm(ADD, { due, assignee })}
        seed={due}
        onDone={close}
      />,
    );
  function edit(task: Task): void {
    const form = { ...TASK_FORM, Remarks: () => <RemoveTask task={task} onDone={close} /> };
    setDialog(<FormDialog title="Edit the task" collection="tasks" form={form} row={task} onDone={close} />);
  }

  const linkTo = (weeksLater: number): string =>
    pageLink('/diary', { week: addDays(monday, weeksLater * DAYS_IN_WEEK), show });
  const inWords = (day: CalendarDate): string =>
    formatDate(day, dayInWords(calendar).replace(/^dddd,? /, ''));
  const sunday = addDays(monday, DAYS_IN_WEEK - 1);
  const actions = (
    <>
      <Button onClick={() => setDialog(<FeedDialog onClose={close} />)}>Calendar feed</Button>
      {mayEdit && (
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => add(days.includes(today) ? today : monday)}
        >
          {ADD}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title="Diary"
      description={`Appointments, dates and evenings, in ${calendar.timeZone} time.`}
      actions={actions}
    >
      <div className={styles.bar}>
        <nav aria-label="Week">
          <LinkButton href={linkTo(-1)} aria-label="The week before" icon={<LeftOutlined aria-hidden />} />
          <LinkButton href={pageLink('/diary', { show })}>This week</LinkButton>
          <LinkButton href={linkTo(1)} aria-label="The week after" icon={<RightOutlined aria-hidden />} />
        </nav>
        <h2>
          {inWords(monday)} to {inWords(sunday)} <span>{sunday.slice(0, 4)}</span>
        </h2>
        {tabs}
      </div>
      {missing.unreachable.length > 0 && (
        <Notice tone="warning">
          Some {listOf(missing.unreachable, 'and')} may be missing: they could not be loaded.
        </Notice>
      )}
      {missing.tooMany.length > 0 && (
        <Notice tone="warning">
          Only the week’s first {MOST_OF_A_KIND} {listOf(missing.tooMany, 'and')} are shown.
        </Notice>
      )}
      {foldsPast && (
        <Button className={styles.earlier} onClick={() => setShowsPast(true)}>
          Show the days before today
        </Button>
      )}
      <div className={styles.week} aria-busy={isLoading}>
        {days.map((day) => {
          const ofDay = entries.filter((entry) => entry.day === day);
          const name = formatDate(day, dayInWords(calendar));
          return (
            <section
              key={day}
              aria-label={name}
              aria-current={day === today ? 'date' : undefined}
              data-folded={(foldsPast && day < today) || undefined}
            >
              <header>
                <h3>
                  {formatDate(day, 'ddd')} <span>{formatDate(day, 'D')}</span>
                </h3>
                {mayEdit && (
                  <Button
                    type="text"
                    aria-label={`Add on ${name}`}
                    icon={<PlusOutlined aria-hidden />}
                    onClick={() => add(day)}
                  />
                )}
              </header>
              {isWhole && ofDay.length === 0 && <p>Nothing planned</p>}
              <ol>
                {ofDay.map((entry) => (
                  <DiaryEntry key={entry.row.id} entry={entry} namesColleague={!matchmaker} onEdit={edit} />
                ))}
              </ol>
            </section>
          );
        })}
      </div>
      {dialog}
    </Page>
  );
}
