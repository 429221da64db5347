import CheckOutlined from '@ant-design/icons/CheckOutlined';
import CloseOutlined from '@ant-design/icons/CloseOutlined';
import HeartFilled from '@ant-design/icons/HeartFilled';
import UndoOutlined from '@ant-design/icons/UndoOutlined';
import { Button } from 'antd';
import { type ReactNode, useEffect } from 'react';
import { cardOf, PASS_REASONS } from '@/domain/card';
import type { Profile } from '@/domain/profile';
import type { Decision } from '@/domain/swipe';
import { useHeldRow, useToday } from '@/store/hooks';
import { useFileUrl } from '@/store/useFileUrl';
import { Choices } from '@/ui/cards/Choices';
import { PersonCard, type PhotoProps, shownName } from '@/ui/cards/PersonCard';
import { Awaited } from '@/ui/states/Awaited';
import { Notice } from '@/ui/states/Notice';
import { Empty } from '@/ui/states/States';
import styles from './Deck.module.css';
import { Swipeable } from './Swipeable';
import type { Deck } from './useDeck';

function Photo({ id, index }: PhotoProps): ReactNode {
  const name = useHeldRow('profiles', id)?.photos[index];
  const url = useFileUrl(name ? { collection: 'profiles', record: id, name, thumb: '480x600' } : null);
  return url && <img src={url} alt="" />;
}

function useKeys(actions: Partial<Record<string, () => void>>, isListening: boolean): void {
  useEffect(() => {
    if (!isListening) return undefined;
    const listen = ({ key, repeat, altKey, metaKey }: KeyboardEvent): void => {
      // With Alt or Command, the arrows are the browser's Back and Forward.
      if (!repeat && !altKey && !metaKey) actions[key]?.();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}

function MatchMoment({ name, onDone }: { name: string; onDone: () => void }): ReactNode {
  return (
    <section className={styles.match} role="alert">
      <HeartFilled aria-hidden />
      <h2>It’s a match</h2>
      <p>
        <bdi>{name}</bdi> said yes too.
      </p>
      <Button type="primary" size="large" autoFocus onClick={onDone}>
        Keep going
      </Button>
    </section>
  );
}

export function Cards({ deck, isCovered }: { deck: Deck; isCovered: boolean }): ReactNode {
  const { people, last, matched, failure, problem } = deck;
  const today = useToday();
  const [person] = people ?? [];
  const firstName = (other: Profile): string => shownName(cardOf(other, today));
  const answer = (decision: Decision): void => person && deck.answer(person, decision);
  const keys = {
    ArrowLeft: () => answer('pass'),
    ArrowRight: () => answer('like'),
    z: deck.undo,
    Z: deck.undo,
  };
  useKeys(keys, !isCovered && !matched);

  if (matched) return <MatchMoment name={firstName(matched)} onDone={deck.acknowledgeMatch} />;
  return (
    <>
      <div className={styles.stage} aria-live="polite">
        {person ? (
          <Swipeable key={person.id} onSwipe={answer}>
            <PersonCard id={person.id} card={cardOf(person, today)} Photo={Photo} />
          </Swipeable>
        ) : people ? (
          <Empty title="No more cards" icon={<CheckOutlined />} tone="good">
            New suggestions appear here as they are made.
          </Empty>
        ) : (
          <Awaited what="The cards" failure={failure} rows={3} />
        )}
      </div>
      <div className={styles.buttons}>
        <button
          type="button"
          data-tone="neutral"
          aria-keyshortcuts="ArrowLeft"
          disabled={!person}
          onClick={keys.ArrowLeft}
        >
          <CloseOutlined aria-hidden /> Pass <kbd aria-hidden>←</kbd>
        </button>
        <button type="button" aria-keyshortcuts="Z" disabled={!last} onClick={deck.undo}>
          <UndoOutlined aria-hidden /> Undo <kbd aria-hidden>Z</kbd>
        </button>
        <button
          type="button"
          data-tone="good"
          aria-keyshortcuts="ArrowRight"
          disabled={!person}
          onClick={keys.ArrowRight}
        >
          <HeartFilled aria-hidden /> Like <kbd aria-hidden>→</kbd>
        </button>
      </div>
      <div className={styles.afterwards}>
        {problem ? (
          <Notice tone="danger">{problem}</Notice>
        ) : last?.decision === 'pass' ? (
          <Choices
            label={`Why not ${firstName(last.person)}?`}
            choices={PASS_REASONS}
            chosen={last.reason}
            onChoose={deck.explain}
          />
        ) : (
          <p role="status">
            {last
              ? `You liked ${firstName(last.person)}.`
              : person && 'Swipe right to like, or left to pass.'}
          </p>
        )}
      </div>
    </>
  );
}
