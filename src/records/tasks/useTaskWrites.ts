import type { Task } from '@/domain/task';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';

export function useTaskWrites(task: Task): { tick(done: boolean): void; remove(): void } {
  const [submit] = useWrite();
  const target = { collection: 'tasks', record: task.id } as const;
  return {
    tick: (done) =>
      void submit(editOf('tasks', task, { done }), {
        label: 'Tick a task',
        done: done ? 'Done' : 'Open again',
      }),
    remove: () =>
      void submit(
        { kind: 'delete', ...target },
        { label: 'Remove a task', done: 'Removed', undo: { kind: 'create', ...target, values: { ...task } } },
      ),
  };
}
