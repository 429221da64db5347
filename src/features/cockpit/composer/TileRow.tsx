import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import HolderOutlined from '@ant-design/icons/HolderOutlined';
import { useSortable } from '@dnd-kit/sortable';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { SMALLEST_GROUP } from '@/domain/cockpit/board';
import { whyNotOnDisplays } from '@/domain/cockpit/sceneRules';
import { isFigureTile, type Tile } from '@/domain/cockpit/tile';
import { FIGURES } from '@/domain/figures/catalogue';
import { capitalise } from '@/domain/text';
import { titleOf } from '@/features/cockpit/tiles/words';
import { Tag } from '@/ui/tags/Tag';
import styles from './Composer.module.css';
import type { DraftTile } from './draft';

interface Props {
  draft: DraftTile;
  isOpen: boolean;
  /** False while a tile of the other size is being moved. */
  takesDrop: boolean;
  onToggle: () => void;
  onRemove: () => void;
  /** Its fields, while it is open. */
  children: ReactNode;
}

const isBreakdown = (tile: Tile): boolean =>
  isFigureTile(tile) && (tile.form === 'split' || FIGURES[tile.figure].breakdown);

const FEW = `A display shows this only where it covers ${SMALLEST_GROUP} people or more, also when it is subtracted from another tile.`;

export function TileRow({
  draft: { id, tile },
  isOpen,
  takesDrop,
  onToggle,
  onRemove,
  children,
}: Props): ReactNode {
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, transform, transition, isDragging } =
    useSortable({
      id,
      disabled: { droppable: !takesDrop },
    });
  const [title, staffOnly] = [titleOf(tile), whyNotOnDisplays(tile)];
  const remark = staffOnly ?? (isBreakdown(tile) && FEW);
  return (
    <li
      ref={setNodeRef}
      className={styles.tile}
      data-dragged={isDragging || undefined}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      <div className={styles.summary}>
        <button
          ref={setActivatorNodeRef}
          type="button"
          className={styles.handle}
          {...attributes}
          {...listeners}
          aria-label={`Move ${title}`}
        >
          <HolderOutlined aria-hidden />
        </button>
        <button type="button" className={styles.opener} aria-expanded={isOpen} onClick={onToggle}>
          <strong>{title}</strong>
          {staffOnly && <Tag tone="warning">Staff only</Tag>}
          <small>{isFigureTile(tile) ? capitalise(tile.form) : 'Panel'}</small>
        </button>
        <Button
          type="text"
          icon={<DeleteOutlined aria-hidden />}
          aria-label={`Remove ${title}`}
          onClick={onRemove}
        />
      </div>
      {isOpen && children}
      {isOpen && remark && <p className={styles.remark}>{remark}</p>}
    </li>
  );
}
