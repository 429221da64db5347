import { useDroppable } from '@dnd-kit/core';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { chunksOf } from '@/domain/chunks';
import type { CollectionName, Rows } from '@/domain/collections';
import { capitalise } from '@/domain/text';
import { useMay, useRows } from '@/store/hooks';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { formatNumber } from '@/ui/numbers';
import { Loading } from '@/ui/states/States';
import { type Status, StatusTag } from '@/ui/tags/Tag';
import styles from './Board.module.css';
import { BoardCard } from './BoardCard';
import type { BoardDefinition } from './definition';

const CARDS = 20;
const MOST_CARDS = 200;

interface Props<Name extends CollectionName, Stage extends Status> {
  board: BoardDefinition<Name, Stage>;
  stage: Stage;
  /** The row that is being dragged. */
  lifted: Rows[Name] | undefined;
}

export function BoardColumn<Name extends CollectionName, Stage extends Status>({
  board,
  stage,
  lifted,
}: Props<Name, Stage>): ReactNode {
  const [perPage, setPerPage] = useState(CARDS);
  const query = board.queryOf(stage);
  const { rows, total, failure } = useRows(query && { ...query, page: 1, perPage, counted: true });
  const [attended, handlers] = useAttention();
  // New cards would push the cards down under the pointer. Elsewhere, cards arrive by being moved.
  const order = useHeld(
    rows,
    (kept) => kept !== null && (lifted !== undefined || (attended && stage === board.inbox)),
  );
  const cards = order?.flatMap((kept) => rows?.find(({ id }) => id === kept.id) ?? (lifted ? kept : []));
  const accepts = !lifted || board.stageOf(lifted) === stage || board.movesFrom(lifted).includes(stage);
  const { setNodeRef, isOver } = useDroppable({ id: stage, disabled: !accepts });
  const mayEdit = useMay(EDITORS);
  return (
    <section
      ref={setNodeRef}
      className={styles.column}
      aria-label={capitalise(stage)}
      data-drop={lifted && (isOver ? 'over' : accepts ? 'open' : 'closed')}
    >
      <header>
        <StatusTag status={stage} />
        {total !== undefined && <data value={total}>{formatNumber(total)}</data>}
      </header>
      {!cards && !failure && <Loading rows={3} />}
      {(cards ? cards.length === 0 : failure) && (
        <p className={styles.none}>{failure?.message ?? 'Nobody'}</p>
      )}
      <ol {...handlers}>
        {chunksOf(cards?.filter((row) => board.stageOf(row) === stage) ?? [], CARDS).flatMap((batch) =>
          batch.map((row) => (
            <BoardCard
              key={row.id}
              face={{ row, batch, href: board.linkTo(row) }}
              Face={board.Face}
              people={board.peopleOn(row)}
              movable={mayEdit && board.movesFrom(row).length > 0}
            />
          )),
        )}
        {(total ?? 0) > perPage && perPage < MOST_CARDS && (
          <li>
            <Button block type="text" onClick={() => setPerPage(perPage + CARDS)}>
              Show more
            </Button>
          </li>
        )}
      </ol>
    </section>
  );
}
