import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import EditOutlined from '@ant-design/icons/EditOutlined';
import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { is } from '@/domain/query';
import type { Task } from '@/domain/task';
import { TASK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { editOf } from '@/domain/write';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { Lines, Section } from '@/records/drawer/Section';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { useContract } from '@/records/people/queries';
import { StaffPicker } from '@/records/people/StaffPicker';
import { useWrite } from '@/records/useWrite';
import { useMay, useRows, useToday } from '@/store/hooks';
import { Due } from '@/ui/desk/deadlines';
import { DateInput } from '@/ui/form/DateInput';
import { TextInput } from '@/ui/form/inputs';

const field = fieldsOf<Task>();

const TASK: FormDefinition<Task> = {
  sections: [
    {
      fields: [
        field('title', 'What to do', (props) => <TextInput {...props} autoFocus />, { wide: true }),
        field('due', 'Due', (props) => <DateInput {...props} />),
        field('assignee', 'Who', (props) => <StaffPicker {...props} />),
      ],
    },
  ],
  rules: TASK_RULES,
  problems: (task) => missing(task, 'title', 'due'),
};

function TaskLine({ task }: { task: Task }): ReactNode {
  const [[submit], mayEdit, today] = [useWrite(), useMay(EDITORS), useToday()];
  const target = { collection: 'tasks', record: task.id } as const;
  const tick = (done: boolean): Promise<boolean> =>
    submit(editOf('tasks', task, { done }), { label: 'Tick a task', done: done ? 'Done' : 'Open again' });
  const remove = (): Promise<boolean> =>
    submit(
      { kind: 'delete', ...target },
      { label: 'Remove a task', done: 'Removed', undo: { kind: 'create', ...target, values: { ...task } } },
    );
  return (
    <>
      <div className={styles.task}>
        <Checkbox
          checked={task.done}
          disabled={!mayEdit}
          onChange={({ target: box }) => void tick(box.checked)}
        >
          <bdi>{task.done ? <s>{task.title}</s> : task.title}</bdi>
        </Checkbox>
        {!task.done && (
          <small>
            <Due date={task.due} today={today} />
          </small>
        )}
      </div>
      <FormButton title="Edit the task" type="text" collection="tasks" form={TASK} row={task}>
        <EditOutlined aria-label="Edit" />
      </FormButton>
      {mayEdit && (
        <Button
          type="text"
          aria-label="Remove the task"
          icon={<DeleteOutlined aria-hidden />}
          onClick={() => void remove()}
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
    sort: ['done', 'due'],
    perPage: 100,
  });
  const [doneBefore, setDoneBefore] = useState<readonly Id[]>();
  if (view.rows && !doneBefore) setDoneBefore(view.rows.filter(({ done }) => done).map(({ id }) => id));
  const rows = view.rows?.filter(({ id, done }) => withDone || !done || !doneBefore?.includes(id)) ?? null;
  const creation = {
    title: 'Add a task',
    initial: (): Partial<Task> => ({ profile: person, due, assignee: assignee ?? '' }),
  };
  const actions = (
    <>
      {rows?.length !== view.rows?.length && (
        <Button type="text" onClick={() => setWithDone(true)}>
          Show done
        </Button>
      )}
      <FormButton
        title={creation.title}
        type="text"
        collection="tasks"
        form={{ ...TASK, creation }}
        seed={person}
      />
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
