import { useState } from 'react';
import type { CollectionName, Rows } from '@/domain/collections';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { changesBetween, type Intent } from '@/domain/write';
import { useSubmit } from './writes';

interface RowWrites<Row> {
  /** Both resolve to whether the change was taken. */
  update(edited: Partial<Row>): Promise<boolean>;
  remove(): Promise<boolean>;
  /** Why the last change was refused. */
  problem: string | undefined;
}

/** For a row that is edited in place, one control at a time. `what` names it: "the display Reception". */
export function useRowWrites<Name extends CollectionName>(
  collection: Name,
  row: Rows[Name],
  what: string,
): RowWrites<Rows[Name]> {
  const submit = useSubmit();
  const [problem, setProblem] = useState<string>();
  const target = { collection, record: row.id };

  function attempt(intent: Intent, label: string): Promise<boolean> {
    setProblem(undefined);
    return submit(intent, label).then(
      () => true,
      (failure: Failure) => {
        setProblem(Object.values(fieldErrorsOf(failure))[0] ?? failure.message);
        return false;
      },
    );
  }

  return {
    update: (edited) =>
      attempt({ kind: 'update', ...target, ...changesBetween(row, edited) }, `Change ${what}`),
    remove: () => attempt({ kind: 'delete', ...target }, `Remove ${what}`),
    problem,
  };
}
