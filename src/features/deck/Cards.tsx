import CheckOutlined from '@ant-design/icons/CheckOutlined';
import CloseOutlined from '@ant-design/icons/CloseOutlined';
import HeartFilled from '@ant-design/icons/HeartFilled';
import UndoOutlined from '@ant-design/icons/UndoOutlined';
import { Button } from 'antd';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { AVAILABILITY_WORDS } from '@/domain/availability';
import { cardOf, PASS_REASONS } from '@/domain/card';
import type { Profile } from '@/domain/profile';
import type { Decision } from '@/domain/swipe';
import { CardPreview } from '@/records/people/CardPreview';
import { useToday } from '@/store/hooks';
import { Choices } from '@/ui/cards/Choices';
import { shownName } from '@/ui/cards/PersonCard';
import { Awaited } from '@/ui/states/Awaited';
import { Notice } from '@/ui/states/Notice';
import { Empty } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import styles from './Deck.module.css';
import { Swipeable } from './Swipeable';
import type { Deck } from './useDeck';

/** A second tap this soon belongs to the first. */
const DOUBLE_TAP_MS = 400;

type Tappable = Pick<ComponentProps<'button'>, 'onClick' | 'aria-disabled'>;

/** The next card comes at once, so the second half of a double tap would answer someone unseen. */
function useSingleTaps(): (action: () => void) => Tappable {
  const [isResting, setResting] = useState(false);
  useEffect(() => {
    if (!isResting) return undefined;
    const timer = setTimeout(() => setResting(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [isResting]);
  return (action) => ({
    'aria-disabled': isResting || undefined,
    onClick({ detail: clicks }) {
      if (isResting || clicks === 2) return;
      setResting(true);
      action();
    },
  });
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

interface Props {
  deck: Deck;
  isCovered: boolean;
  isHandedOver: boolean;
}

export function Cards({ deck, isCovered, isHandedOver }: Props): ReactNode {
  const { people, last, matched, failure, problem } = deck;
  const today = useToday();
  const onTap = useSingleTaps();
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
            <CardPreview profile={person} />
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
          {...onTap(keys.ArrowLeft)}
        >
          <CloseOutlined aria-hidden /> Pass <kbd aria-hidden>←</kbd>
        </button>
        <button type="button" aria-keyshortcuts="Z" disabled={!last} {...onTap(deck.undo)}>
          <UndoOutlined aria-hidden /> Undo <kbd aria-hidden>Z</kbd>
        </button>
        <button
          type="button"
          data-tone="good"
          aria-keyshortcuts="ArrowRight"
          disabled={!person}
          {...onTap(keys.ArrowRight)}
        >
          <HeartFilled aria-hidden /> Like <kbd aria-hidden>→</kbd>
        </button>
      </div>
      <div className={styles.afterwards}>
        {!isHandedOver && person?.availability && (
          <Tag tone="warning">This person is {AVAILABILITY_WORDS[person.availability]}</Tag>
        )}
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
