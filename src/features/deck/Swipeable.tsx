import { type CSSProperties, type PointerEvent, type ReactNode, useState } from 'react';
import type { Decision } from '@/domain/swipe';
import styles from './Deck.module.css';

/** How far a card has to travel for letting go to count as an answer. */
const DECISIVE_PX = 110;

interface Props {
  onSwipe: (decision: Decision) => void;
  children: ReactNode;
}

/** Follows a finger, a pen or a mouse: right is a like, and left a pass. */
export function Swipeable({ onSwipe, children }: Props): ReactNode {
  const [drag, setDrag] = useState<{ pointer: number; fromX: number; by: number }>();
  const by = drag?.by ?? 0;
  const leaning = by > 0 ? 'like' : 'pass';

  function grab({ target, currentTarget, pointerId, clientX, button }: PointerEvent): void {
    if (drag || button !== 0 || (target as Element).closest('button')) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ pointer: pointerId, fromX: clientX, by: 0 });
  }

  function release({ pointerId, clientX }: PointerEvent): void {
    if (pointerId !== drag?.pointer) return;
    setDrag(undefined);
    if (Math.abs(clientX - drag.fromX) >= DECISIVE_PX) onSwipe(clientX > drag.fromX ? 'like' : 'pass');
  }

  return (
    <div
      className={styles.swipeable}
      data-held={drag && ''}
      style={{ '--by': by, '--certainty': Math.abs(by) / DECISIVE_PX } as CSSProperties}
      onPointerDown={grab}
      onPointerMove={({ pointerId, clientX }) =>
        pointerId === drag?.pointer && setDrag({ ...drag, by: clientX - drag.fromX })
      }
      onPointerUp={release}
      onPointerCancel={() => setDrag(undefined)}
    >
      {children}
      {by !== 0 && (
        <span className={styles.stamp} data-tone={leaning === 'like' ? 'good' : 'neutral'} aria-hidden>
          {leaning}
        </span>
      )}
    </div>
  );
}
