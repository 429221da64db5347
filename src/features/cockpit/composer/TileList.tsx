import PlusOutlined from '@ant-design/icons/PlusOutlined';
import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import { MOST_TILES } from '@/domain/cockpit/scene';
import type { Tile } from '@/domain/cockpit/tile';
import { newId } from '@/domain/ids';
import type { Currency } from '@/domain/money/currencies';
import { Hint } from '@/ui/request/Layouts';
import styles from './Composer.module.css';
import { type DraftTile, inWallOrder, isNumber, readTarget } from './draft';
import { TileFields } from './TileFields';
import { TileRow } from './TileRow';

const NEW_TILES: [label: string, tile: Tile][] = [
  ['A number', { form: 'number', figure: 'introductions', period: 'thisWeek' }],
  ['A chart', { form: 'chart', figure: 'introductions', period: 'thirtyDays' }],
  ['A split', { form: 'split', figure: 'introductions', period: 'thisMonth', by: 'matchmaker' }],
  ['Customers and matchmakers', { form: 'desk' }],
  ['Suggestion to relationship', { form: 'funnel' }],
  ['Swipes, likes and matches', { form: 'activity', period: 'today' }],
  ['The last hour by minute', { form: 'lastHour' }],
  ['When people swipe', { form: 'heat' }],
];

const INSTRUCTIONS = {
  draggable: 'Press Space to pick up the tile, the up and down arrows to move it, and Space to drop it.',
};

interface Props {
  tiles: readonly DraftTile[];
  currency: Currency;
  onChange: (tiles: DraftTile[]) => void;
}

export function TileList({ tiles, currency, onChange }: Props): ReactNode {
  const [open, setOpen] = useState<string>();
  const [moved, setMoved] = useState<DraftTile>();
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const placeOf = (id: unknown): number => tiles.findIndex((tile) => tile.id === id);
  const hasLargeRoom = tiles.filter((tile) => !isNumber(tile)).length < MOST_TILES.large;

  const announcements: Announcements = {
    onDragStart: () => 'Picked up.',
    onDragOver: ({ over }) => (over ? `Place ${placeOf(over.id) + 1} of ${tiles.length}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Dropped at place ${placeOf(over.id) + 1}.` : 'Not moved.'),
    onDragCancel: () => 'Not moved.',
  };

  function drop({ active, over }: DragEndEvent): void {
    setMoved(undefined);
    if (over && over.id !== active.id) onChange(arrayMove([...tiles], placeOf(active.id), placeOf(over.id)));
  }

  function add(tile: Tile): void {
    const id = newId();
    onChange(inWallOrder([...tiles, { id, tile, typed: '' }]));
    setOpen(id);
  }

  const items = NEW_TILES.map(([label, tile]) => ({
    key: label,
    label,
    disabled: tile.form !== 'number' && !hasLargeRoom,
    onClick: () => add(tile),
  }));

  return (
    <section className={styles.tiles} aria-label="Tiles">
      <header>
        <h2>
          Tiles{' '}
          <small>
            {tiles.length} of {MOST_TILES.inAll}
          </small>
        </h2>
        <Dropdown trigger={['click']} menu={{ items }} disabled={tiles.length >= MOST_TILES.inAll}>
          <Button icon={<PlusOutlined aria-hidden />}>Add a tile</Button>
        </Dropdown>
      </header>
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements, screenReaderInstructions: INSTRUCTIONS }}
        onDragStart={({ active }) => setMoved(tiles[placeOf(active.id)])}
        onDragEnd={drop}
        onDragCancel={() => setMoved(undefined)}
      >
        <SortableContext items={[...tiles]} strategy={verticalListSortingStrategy}>
          <ol>
            {tiles.map((draft) => (
              <TileRow
                key={draft.id}
                draft={draft}
                isOpen={draft.id === open || readTarget(draft, currency).problem !== undefined}
                takesDrop={!moved || isNumber(moved) === isNumber(draft)}
                onToggle={() => setOpen(draft.id === open ? undefined : draft.id)}
                onRemove={() => onChange(tiles.filter(({ id }) => id !== draft.id))}
              >
                <TileFields
                  draft={draft}
                  currency={currency}
                  mayBeLarge={hasLargeRoom || !isNumber(draft)}
                  onChange={(changed) => {
                    setOpen(draft.id);
                    onChange(inWallOrder(tiles.map((tile) => (tile.id === draft.id ? changed : tile))));
                  }}
                />
              </TileRow>
            ))}
          </ol>
        </SortableContext>
      </DndContext>
      <Hint>
        Numbers go on top, and up to {MOST_TILES.large} charts or panels below. Drag a tile by its handle, or
        press Space there and use the arrows.
      </Hint>
    </section>
  );
}
