import type { Announcements, KeyboardCoordinateGetter } from '@dnd-kit/core';

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** An arrow key jumps to the next column that takes the card. */
export const toNextColumn: KeyboardCoordinateGetter = (event, { currentCoordinates, context }) => {
  const step = STEPS[event.code];
  const card = context.collisionRect;
  if (!step || !card) return undefined;
  event.preventDefault();
  const distances = context.droppableContainers
    .getEnabled()
    .flatMap(({ id }) => context.droppableRects.get(id) ?? [])
    .map((column) => (column.left + column.width / 2 - card.left - card.width / 2) * step)
    .filter((distance) => distance > card.width / 2);
  if (distances.length === 0) return undefined;
  return { ...currentCoordinates, x: currentCoordinates.x + Math.min(...distances) * step };
};

export const INSTRUCTIONS = {
  draggable:
    'Press Space to pick up the card, the left and right arrows to choose a stage, and Space to drop it.',
};

export const ANNOUNCEMENTS: Announcements = {
  onDragStart: () => 'Picked up.',
  onDragOver: ({ over }) => (over ? `Over ${over.id}.` : undefined),
  onDragEnd: ({ over }) => (over ? `Dropped on ${over.id}.` : 'Not moved.'),
  onDragCancel: () => 'Not moved.',
};
