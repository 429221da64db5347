import LeftOutlined from '@ant-design/icons/LeftOutlined';
import RightOutlined from '@ant-design/icons/RightOutlined';
import { type ComponentType, type CSSProperties, type ReactNode, useState } from 'react';
import type { Card } from '@/domain/card';
import type { Id } from '@/domain/ids';
import { hueOf, initialsOf } from '@/ui/people/initials';
import styles from './Cards.module.css';

export const shownName = ({ firstName }: Pick<Card, 'firstName'>): string => firstName || 'Someone';

export interface PhotoProps {
  /** The card's. */
  id: Id;
  index: number;
}

interface Props {
  id: Id;
  card: Card;
  /** Draws an `<img>`, or nothing while there is none. */
  Photo: ComponentType<PhotoProps>;
}

/** It takes a `Card` and no profile, so that it cannot show more than a card holds. */
export function PersonCard({ id, card, Photo }: Props): ReactNode {
  const { age, summary, facts, photos, why } = card;
  const [index, setIndex] = useState(0);
  const turn = (by: number): void => setIndex((index + by + photos) % photos);
  return (
    <article className={styles.card} aria-label={shownName(card)}>
      <div
        className={styles.picture}
        data-initials={initialsOf(card.firstName)}
        style={{ '--hue': hueOf(id) } as CSSProperties}
      >
        {index < photos && <Photo id={id} index={index} />}
        {photos > 1 && (
          <>
            <button type="button" aria-label="Previous photo" onClick={() => turn(-1)}>
              <LeftOutlined aria-hidden />
            </button>
            <output aria-label="Photo">
              {index + 1} of {photos}
            </output>
            <button type="button" aria-label="Next photo" onClick={() => turn(1)}>
              <RightOutlined aria-hidden />
            </button>
          </>
        )}
      </div>
      <div className={styles.words}>
        <h2>
          <bdi>{shownName(card)}</bdi>
          {age !== undefined && <span>, {age}</span>}
        </h2>
        {summary && (
          // Focusable, so that a long one can be scrolled by keyboard.
          <p dir="auto" tabIndex={0}>
            {summary}
          </p>
        )}
        {facts && (
          <dl tabIndex={0}>
            {facts.map(({ label, value }) => (
              <div key={label}>
                <dt dir="auto">{label}</dt>
                <dd dir="auto">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {why && (
          <blockquote className={styles.why} dir="auto" tabIndex={0}>
            <small>From your matchmaker</small>
            {why}
          </blockquote>
        )}
      </div>
    </article>
  );
}
