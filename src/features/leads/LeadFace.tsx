import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { type ReactNode, use } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { isOpenStage } from '@/domain/leads/lead';
import { is, isOneOf } from '@/domain/query';
import type { Task } from '@/domain/task';
import { capitalise } from '@/domain/text';
import { daysBetween } from '@/domain/time';
import { CardLink } from '@/records/board/BoardCard';
import type { FaceProps } from '@/records/board/definition';
import { useMay, usePerson, useRows, useToday } from '@/store/hooks';
import { Due } from '@/ui/desk/deadlines';
import { useHeld } from '@/ui/live/useHeld';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './Leads.module.css';
import { MoverContext } from './useMove';

const MOST_TASKS = 200;

/** The earliest open task. Null when there is none, and undefined while that is not known. */
function useNextStep({ row, batch }: FaceProps<Customer>): Task | null | undefined {
  const { rows, hasMore, isPartial } = useRows({
    collection: 'tasks',
    where: [isOneOf('profile', batch.map(({ profile }) => profile).sort()), is('done', false)],
    sort: ['due', 'time'],
    perPage: MOST_TASKS,
  });
  const isWhole = rows && !hasMore && !isPartial;
  // When a neighbour comes or goes the query changes, and the card must not blink.
  return useHeld(rows?.find(({ profile }) => profile === row.profile) ?? (isWhole ? null : undefined), !rows);
}

function NextStep(face: FaceProps<Customer>): ReactNode {
  const [task, today, mayEdit, mover] = [useNextStep(face), useToday(), useMay(EDITORS), use(MoverContext)];
  if (task === null)
    return (
      <button className={styles.idle} disabled={!mayEdit} onClick={() => mover?.planNextStep(face.row)}>
        No next step {mayEdit && <PlusOutlined aria-hidden />}
      </button>
    );
  return (
    <p className={styles.next}>
      <bdi>{task?.title}</bdi>
      <small>{task && <Due date={task.due} time={task.time} today={today} />}</small>
    </p>
  );
}

export function LeadFace(face: FaceProps<Customer>): ReactNode {
  const { profile, leadStage, source, leadOn, decidedOn, lostReason, packageName } = face.row;
  const isOpen = isOpenStage(leadStage);
  const days = daysBetween((!isOpen && decidedOn) || leadOn, useToday());
  const age = days > 0 ? `${formatCount(days, 'day')} ago` : 'Today';
  const name = usePerson(profile)?.name ?? '';
  return (
    <>
      <div className={styles.person}>
        <PersonChip id={profile} plain />
      </div>
      {isOpen ? (
        <NextStep {...face} />
      ) : (
        <p className={styles.outcome}>
          <bdi>{leadStage === 'lost' ? capitalise(lostReason) : packageName}</bdi>
        </p>
      )}
      {source && (
        <p className={styles.source}>
          <bdi>{source}</bdi>
        </p>
      )}
      <CardLink href={face.href} aria-label={`Open ${name}: ${age}`}>
        {age}
      </CardLink>
    </>
  );
}
