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
import type { CollectionName, Rows } from '@/domain/collections';
import type { Status } from '@/ui/tags/Tag';
import styles from './Board.module.css';
import { BoardColumn } from './BoardColumn';
import { ANNOUNCEMENTS, INSTRUCTIONS, toNextColumn } from './boardKeys';
import type { BoardDefinition, FaceProps } from './definition';

const MOUSE = { activationConstraint: { distance: 6 } };
/** A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };
const KEYBOARD = { coordinateGetter: toNextColumn, scrollBehavior: 'instant' as const };

export function Board<Name extends CollectionName, Stage extends Status>(
  board: BoardDefinition<Name, Stage>,
): ReactNode {
  const [lifted, setLifted] = useState<FaceProps<Rows[Name]>>();
  const sensors = useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor, TOUCH),
    useSensor(KeyboardSensor, KEYBOARD),
  );
  return (
    <DndContext
      sensors={sensors}
      accessibility={{ announcements: ANNOUNCEMENTS, screenReaderInstructions: INSTRUCTIONS }}
      onDragStart={({ active }) => setLifted(active.data.current as typeof lifted)}
      onDragCancel={() => setLifted(undefined)}
      onDragEnd={({ over }) => {
        setLifted(undefined);
        if (lifted && over && over.id !== board.stageOf(lifted.row))
          board.onMove(lifted.row, over.id as Stage);
      }}
    >
      {/* A board without cards has nothing else to focus, and a keyboard could not scroll it. */}
      <div className={styles.board} role="group" aria-label="Stages" tabIndex={0}>
        {board.stages.map((stage) => (
          <BoardColumn key={stage} board={board} stage={stage} lifted={lifted?.row} />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>
        {lifted && (
          <div className={styles.card} inert>
            <board.Face {...lifted} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
