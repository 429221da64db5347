import { useDroppable } from '@dnd-kit/core';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { movesFrom } from '@/domain/desk/stages';
import type { Match, Stage } from '@/domain/match';
import { is } from '@/domain/query';
import { capitalise } from '@/domain/text';
import type { ViewProps } from '@/records/definition';
import { useMay, useRows } from '@/store/hooks';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { formatNumber } from '@/ui/numbers';
import { Loading } from '@/ui/states/States';
import { StatusTag } from '@/ui/tags/Tag';
import styles from './Board.module.css';
import { MatchCard } from './MatchCard';

const CARDS = 20;
const MOST_CARDS = 200;

interface Props extends ViewProps<'matches'> {
  stage: Stage;
  /** The match that is being dragged. */
  lifted: Match | undefined;
}

export function BoardColumn({ stage, query, lifted, linkWith }: Props): ReactNode {
  const [perPage, setPerPage] = useState(CARDS);
  const where = [...(query?.where ?? []), is('stage', stage)];
  const { rows, total, failure } = useRows(query && { ...query, where, page: 1, perPage, counted: true });
  const [attended, handlers] = useAttention();
  // New matches would push the cards down under the pointer. Elsewhere, cards arrive by being moved.
  const order = useHeld(
    rows,
    (kept) => kept !== null && (lifted !== undefined || (attended && stage === 'matched')),
  );
  const cards = order?.flatMap((kept) => rows?.find(({ id }) => id === kept.id) ?? (lifted ? kept : []));
  const accepts = !lifted || lifted.stage === stage || movesFrom(lifted).includes(stage);
  const { setNodeRef, isOver } = useDroppable({ id: stage, disabled: !accepts });
  const movable = useMay(EDITORS);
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
        {cards
          ?.filter((match) => match.stage === stage)
          .map((match) => (
            <MatchCard
              key={match.id}
              match={match}
              href={linkWith({ open: match.id, show: undefined })}
              movable={movable}
            />
          ))}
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
