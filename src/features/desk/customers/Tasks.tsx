import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import { Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { is } from '@/domain/query';
import type { Task } from '@/domain/task';
import { TASK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { editOf } from '@/domain/write';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { Lines, Section } from '@/records/drawer/Section';
import { FormButton } from '@/records/form/FormButton';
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
      <Checkbox
        checked={task.done}
        disabled={!mayEdit}
        onChange={({ target: box }) => void tick(box.checked)}
      >
        <bdi>{task.done ? <s>{task.title}</s> : task.title}</bdi>
      </Checkbox>
      {!task.done && <Due date={task.due} today={today} />}
      <FormButton title="Edit the task" type="text" collection="tasks" form={TASK} row={task}>
        Edit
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

export function Tasks({ customer: { id, matchmaker } }: { customer: Customer }): ReactNode {
  const due = useToday();
  const view = useRows({
    collection: 'tasks',
    where: [is('customer', id)],
    sort: ['done', 'due'],
    perPage: 100,
  });
  const creation = {
    title: 'Add a task',
    initial: (): Partial<Task> => ({ customer: id, due, assignee: matchmaker }),
  };
  return (
    <Section
      title="Tasks"
      actions={
        <FormButton title={creation.title} collection="tasks" form={{ ...TASK, creation }} seed={id} />
      }
    >
      <Lines view={view} whenEmpty="None. A task shows on the home page from its due date.">
        {(task) => <TaskLine task={task} />}
      </Lines>
    </Section>
  );
}
