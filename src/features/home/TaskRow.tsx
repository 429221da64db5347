import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { EDITORS } from '@/domain/account';
import type { Task } from '@/domain/task';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useMay, useToday } from '@/store/hooks';
import { Due } from '@/ui/desk/deadlines';
import { PersonChip } from '@/ui/people/PersonChip';
import { AgendaLine } from './AgendaLine';

export function TaskRow({ row }: { row: Task }): ReactNode {
  const [send, { isLoading: busy, error }] = useWrite();
  const mayEdit = useMay(EDITORS);
  return (
    <AgendaLine
      who={
        <Checkbox
          checked={row.done}
          disabled={busy || !mayEdit}
          onChange={({ target }) =>
            void send(editOf('tasks', row, { done: target.checked }), 'Tick off a task')
          }
        >
          <bdi>{row.title}</bdi>
        </Checkbox>
      }
      why={row.profile && <PersonChip id={row.profile} />}
      actions={<Due date={row.due} time={row.time} today={useToday()} />}
      problem={error?.message}
    />
  );
}
