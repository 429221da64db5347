import HolderOutlined from '@ant-design/icons/HolderOutlined';
import { useDraggable } from '@dnd-kit/core';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import type { Id } from '@/domain/ids';
import { listOf } from '@/domain/text';
import { usePerson } from '@/store/hooks';
import styles from './Board.module.css';
import type { FaceProps } from './definition';

/** The last line of a face. The whole card follows it, but for the face's own links and buttons. */
export function CardLink(props: { href: string; 'aria-label'?: string; children: ReactNode }): ReactNode {
  return <Link {...props} className={styles.step} draggable={false} />;
}

interface Props<Row> {
  face: FaceProps<Row>;
  Face: ComponentType<FaceProps<Row>>;
  people: readonly [Id, Id?];
  movable: boolean;
}

export function BoardCard<Row extends { id: Id }>({ face, Face, people, movable }: Props<Row>): ReactNode {
  const drag = useDraggable({ id: face.row.id, data: face, disabled: !movable });
  const { setNodeRef, setActivatorNodeRef, listeners, attributes, isDragging } = drag;
  const names = [usePerson(people[0]), usePerson(people[1] ?? '')].flatMap((person) => person?.name ?? []);
  return (
    <li ref={setNodeRef} className={styles.card} data-lifted={isDragging || undefined} {...listeners}>
      <Face {...face} />
      {movable && (
        <button
          ref={setActivatorNodeRef}
          className={styles.handle}
          {...attributes}
          aria-label={`Move ${listOf(names, 'and')}`}
        >
          <HolderOutlined aria-hidden />
        </button>
      )}
    </li>
  );
}
