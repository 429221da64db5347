import { Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { EDITORS } from '@/domain/account';
import type { Task } from '@/domain/task';
import { useTaskWrites } from '@/records/tasks/useTaskWrites';
import { useMay } from '@/store/hooks';
import { eveningLink, personLink, recordLink } from '@/ui/navigation/links';
import { PersonName } from '@/ui/people/PersonName';
import styles from './Diary.module.css';
import type { Entry } from './useWeek';

interface Props {
  entry: Entry;
  /** In everyone's diary, a task says whose it is. */
  namesColleague: boolean;
  onEdit: (task: Task) => void;
}

export function RemoveTask({ task, onDone }: { task: Task; onDone: () => void }): ReactNode {
  const { remove } = useTaskWrites(task);
  const removeAndClose = (): void => {
    remove();
    onDone();
  };
  return (
    <Button type="text" danger className={styles.remove} onClick={removeAndClose}>
      Remove the task
    </Button>
  );
}

function TaskEntry({ task, namesColleague, onEdit }: Omit<Props, 'entry'> & { task: Task }): ReactNode {
  const [{ tick }, mayEdit] = [useTaskWrites(task), useMay(EDITORS)];
  return (
    <li
      className={styles.entry}
      data-tone={task.time ? 'info' : 'neutral'}
      data-done={task.done || undefined}
    >
      <span className={styles.when}>{task.time ? <time>{task.time}</time> : 'Any time'}</span>
      <button className={styles.title} disabled={!mayEdit} onClick={() => onEdit(task)}>
        <bdi>{task.title}</bdi>
      </button>
      {task.profile && (
        <Link className={styles.person} href={personLink(task.profile)}>
          <PersonName id={task.profile} />
        </Link>
      )}
      {namesColleague && task.assignee && (
        <small>
          <PersonName id={task.assignee} />
        </small>
      )}
      <Checkbox
        className={styles.tick}
        aria-label={`Done: ${task.title}`}
        checked={task.done}
        disabled={!mayEdit}
        onChange={({ target }) => tick(target.checked)}
      />
    </li>
  );
}

export function DiaryEntry({ entry, ...more }: Props): ReactNode {
  if (entry.kind === 'task') return <TaskEntry task={entry.row} {...more} />;
  const isDate = entry.kind === 'date';
  const place = isDate ? entry.row.datePlace : entry.row.place;
  return (
    <li className={styles.entry} data-tone={isDate ? 'match' : 'warning'}>
      <span className={styles.when}>
        <time>{entry.time}</time> {isDate ? 'Date' : 'Evening'}
      </span>
      <Link
        className={styles.title}
        href={isDate ? recordLink('matches', entry.row.id) : eveningLink(entry.row.id)}
      >
        {isDate ? (
          <>
            <PersonName id={entry.row.profileA} /> and <PersonName id={entry.row.profileB} />
          </>
        ) : (
          <bdi>{entry.row.name}</bdi>
        )}
      </Link>
      {place && (
        <small>
          <bdi>{place}</bdi>
        </small>
      )}
    </li>
  );
}
