import type { CollectionName, Rows } from '@/domain/collections';
import { editOf } from '@/domain/desk/requests';
import { useQuickWrite } from './useQuickWrite';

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
  const { send, problem } = useQuickWrite();
  return {
    update: (edited) => send(editOf(collection, row, edited), `Change ${what}`),
    remove: () => send({ kind: 'delete', collection, record: row.id }, `Remove ${what}`),
    problem,
  };
}
