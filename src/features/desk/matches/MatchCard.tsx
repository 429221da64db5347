import HolderOutlined from '@ant-design/icons/HolderOutlined';
import { useDraggable } from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Match } from '@/domain/match';
import { usePerson } from '@/store/hooks';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './Board.module.css';
import { NextStep } from './NextStep';

interface Props {
  match: Match;
  href: string;
}

export function CardFace({ match, href }: Props): ReactNode {
  return (
    <>
      <PersonChip id={match.profileA} />
      <PersonChip id={match.profileB} />
      <Link href={href} className={styles.step} draggable={false}>
        <NextStep match={match} />
      </Link>
    </>
  );
}

export function MatchCard({ match, href, movable }: Props & { movable: boolean }): ReactNode {
  const drag = useDraggable({ id: match.id, data: { match }, disabled: !movable });
  const { setNodeRef, setActivatorNodeRef, listeners, attributes, isDragging } = drag;
  const names = `${usePerson(match.profileA)?.name ?? ''} and ${usePerson(match.profileB)?.name ?? ''}`;
  return (
    <li ref={setNodeRef} className={styles.card} data-lifted={isDragging || undefined} {...listeners}>
      <CardFace match={match} href={href} />
      {movable && (
        <button
          ref={setActivatorNodeRef}
          className={styles.handle}
          {...attributes}
          aria-label={`Move ${names}`}
        >
          <HolderOutlined aria-hidden />
        </button>
      )}
    </li>
  );
}
