import type { ReactNode } from 'react';
import type { Task } from '@/domain/task';
import { TASK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { StaffPicker } from '@/records/people/StaffPicker';
import { DateInput } from '@/ui/form/DateInput';
import { TextInput } from '@/ui/form/inputs';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { useCalendar } from '@/ui/time/calendar';

const field = fieldsOf<Task>();

const TimeHint = (): ReactNode => `Optional, in ${useCalendar().timeZone}`;

const FIELDS = [
  field('title', 'What to do', (props) => <TextInput {...props} autoFocus />, { wide: true }),
  field('due', 'Due', (props) => <DateInput {...props} />),
  field('time', 'Time', (props) => <TextInput {...props} placeholder="Any time" />, { hint: <TimeHint /> }),
  field('assignee', 'Who', (props) => <StaffPicker {...props} />),
];

export const TASK_FORM: FormDefinition<Task> = {
  sections: [{ fields: FIELDS }],
  rules: TASK_RULES,
  problems: (task) => missing(task, 'title', 'due'),
};

const ABOUT = field('profile', 'With', (props) => (
  <PersonPicker {...props} placeholder="Nobody in the pool" />
));

/** Unless `initial` names a person, the form asks for one. */
export const newTaskForm = (title: string, initial: Partial<Task>): FormDefinition<Task> => ({
  ...TASK_FORM,
  sections: [{ fields: initial.profile ? FIELDS : [...FIELDS, ABOUT] }],
  creation: { title, initial: () => ({ profile: '', ...initial }) },
});
