import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import EditOutlined from '@ant-design/icons/EditOutlined';
import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { is } from '@/domain/query';
import type { Task } from '@/domain/task';
import { Lines, Section } from '@/records/drawer/Section';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { useContract } from '@/records/people/queries';
import { useMay, useRows, useToday } from '@/store/hooks';
import { Due } from '@/ui/desk/deadlines';
import { newTaskForm, TASK_FORM } from './form';
import { useTaskWrites } from './useTaskWrites';

const ADD = 'Add a task';

function TaskLine({ task }: { task: Task }): ReactNode {
  const [{ tick, remove }, mayEdit, today] = [useTaskWrites(task), useMay(EDITORS), useToday()];
  return (
    <>
      <div className={styles.task}>
        <Checkbox checked={task.done} disabled={!mayEdit} onChange={({ target: box }) => tick(box.checked)}>
          <bdi>{task.done ? <s>{task.title}</s> : task.title}</bdi>
        </Checkbox>
        {!task.done && (
          <small>
            <Due date={task.due} time={task.time} today={today} />
          </small>
        )}
      </div>
      <FormButton title="Edit the task" type="text" collection="tasks" form={TASK_FORM} row={task}>
        <EditOutlined aria-label="Edit" />
      </FormButton>
      {mayEdit && (
        <Button
          type="text"
          aria-label="Remove the task"
          icon={<DeleteOutlined aria-hidden />}
          onClick={remove}
        />
      )}
    </>
  );
}

/** Open tasks, and on request those that are done. One that is ticked here stays in sight. */
export function Tasks({ person }: { person: Id }): ReactNode {
  const due = useToday();
  const assignee = useContract(person)?.matchmaker;
  const [withDone, setWithDone] = useState(false);
  const view = useRows({
    collection: 'tasks',
    where: [is('profile', person)],
    sort: ['done', 'due', 'time'],
    perPage: 100,
  });
  const [doneBefore, setDoneBefore] = useState<readonly Id[]>();
  if (view.rows && !doneBefore) setDoneBefore(view.rows.filter(({ done }) => done).map(({ id }) => id));
  const rows = view.rows?.filter(({ id, done }) => withDone || !done || !doneBefore?.includes(id)) ?? null;
  const form = newTaskForm(ADD, { profile: person, due, assignee: assignee ?? '' });
  const actions = (
    <>
      {rows?.length !== view.rows?.length && (
        <Button type="text" onClick={() => setWithDone(true)}>
          Show done
        </Button>
      )}
      <FormButton title={ADD} type="text" collection="tasks" form={form} seed={person} />
    </>
  );
  return (
    <Section title="Tasks" actions={actions}>
      <Lines view={{ ...view, rows }} whenEmpty="None open. A task shows on the home page from its due date.">
        {(task) => <TaskLine task={task} />}
      </Lines>
    </Section>
  );
}
