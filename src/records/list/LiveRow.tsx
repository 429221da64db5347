import { type ComponentType, memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { COLLECTIONS } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { ListAddress } from '@/records/definition';
import { useHeldRow, usePerson } from '@/store/hooks';
import { useHeld } from '@/ui/live/useHeld';
import type { ListName } from '@/ui/navigation/links';
import type { Column } from '@/ui/table/columns';
import { DataRow } from '@/ui/table/DataTable';
import styles from './LiveRow.module.css';
import type { Tick } from './useTicks';

interface TickBoxProps {
  /** The one or two whom the row is about. */
  people: readonly Id[];
  ticked: boolean;
  onTick: (ticked: boolean) => void;
}

/** A plain input: antd's sets up its styles again in every row of every paint. */
function TickBox({ people: [first = '', second = ''], ticked, onTick }: TickBoxProps): ReactNode {
  const names = [usePerson(first), usePerson(second)].flatMap((person) => person?.name || []);
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label={`Select ${names.join(' and ') || 'this row'}`}
        checked={ticked}
        onChange={({ target }) => onTick(target.checked)}
      />
    </label>
  );
}

export interface RowProps {
  collection: ListName;
  id: Id;
  columns: readonly Column<never>[];
  /** Drawn in place of the columns. */
  Card?: ComponentType<{ row: never }>;
  linkWith: (change: Partial<ListAddress>) => string;
  current: boolean;
  ticked: boolean;
  onTick?: Tick;
}

export const LiveRow = memo(function LiveRow({
  collection,
  id,
  Card,
  ticked,
  onTick,
  linkWith,
  ...line
}: RowProps): ReactNode {
  const held = useHeldRow(collection, id);
  // A row that is kept under the pointer may have left the store already.
  const row = useHeld(held, (kept) => held === undefined && kept?.id === id) as never;
  if (!row) return null;
  const people = COLLECTIONS[collection].people.map((field): Id => row[field]);
  const tick = onTick && <TickBox people={people} ticked={ticked} onTick={(on) => onTick([id], on)} />;
  const href = linkWith({ open: id, show: undefined });
  if (!Card) return <DataRow {...line} href={href} row={row} lead={tick} />;
  return (
    <li>
      <Link href={href} aria-current={line.current}>
        <Card row={row} />
      </Link>
      {tick}
    </li>
  );
});
