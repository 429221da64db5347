import type { ReactNode } from 'react';
import type { Instalment } from '@/domain/money/records';
import { LastReminder, RemindButton } from '@/records/money/RemindButton';
import { useToday } from '@/store/hooks';
import { Due } from '@/ui/desk/deadlines';
import { AmountText } from '@/ui/money/AmountText';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { personLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './Agenda.module.css';
import { AgendaLine } from './AgendaLine';

export function InstalmentRow({ row: { profile, unpaid, dueOn } }: { row: Instalment }): ReactNode {
  const why = (
    <span className={styles.debt}>
      <AmountText amount={unpaid} />
      <Due date={dueOn} today={useToday()} />
      <LastReminder profile={profile} since={dueOn} />
    </span>
  );
  const actions = (
    <>
      <RemindButton profile={profile} />
      <LinkButton href={personLink(profile, 'money')}>Money</LinkButton>
    </>
  );
  return <AgendaLine who={<PersonChip id={profile} />} why={why} actions={actions} />;
}
