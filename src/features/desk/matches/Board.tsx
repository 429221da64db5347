import {
  DndContext,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { type ReactNode, useState } from 'react';
import { type Match, type Stage, STAGES } from '@/domain/match';
import type { ViewProps } from '@/records/definition';
import styles from './Board.module.css';
import { BoardColumn } from './BoardColumn';
import { ANNOUNCEMENTS, INSTRUCTIONS, toNextColumn } from './boardKeys';
import { CardFace } from './MatchCard';
import { useMove } from './useMove';

const MOUSE = { activationConstraint: { distance: 6 } };
/** A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };
const KEYBOARD = { coordinateGetter: toNextColumn, scrollBehavior: 'instant' as const };

export function Board(view: ViewProps<'matches'>): ReactNode {
  const [lifted, setLifted] = useState<Match>();
  const { move, dialog } = useMove();
  const sensors = useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor, TOUCH),
    useSensor(KeyboardSensor, KEYBOARD),
  );
  const stages = STAGES.filter((stage) => stage === (view.address.tab ?? stage));
  return (
    <DndContext
      sensors={sensors}
      accessibility={{ announcements: ANNOUNCEMENTS, screenReaderInstructions: INSTRUCTIONS }}
      onDragStart={({ active }) => setLifted(active.data.current?.match as Match)}
      onDragCancel={() => setLifted(undefined)}
      onDragEnd={({ over }) => {
        setLifted(undefined);
        if (lifted && over && over.id !== lifted.stage) move(lifted, over.id as Stage);
      }}
    >
      <div className={styles.board}>
        {stages.map((stage) => (
          <BoardColumn key={stage} {...view} stage={stage} lifted={lifted} />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>
        {lifted && (
          <div className={styles.card} inert>
            <CardFace match={lifted} href={view.linkWith({ open: lifted.id })} />
          </div>
        )}
      </DragOverlay>
      {dialog}
    </DndContext>
  );
}
