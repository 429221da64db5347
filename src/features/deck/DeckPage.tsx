import ArrowLeftOutlined from '@ant-design/icons/ArrowLeftOutlined';
import LockOutlined from '@ant-design/icons/LockOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { cardNameOf } from '@/domain/cardName';
import type { Id } from '@/domain/ids';
import { useAppSelector, useRecord } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { personLink } from '@/ui/navigation/links';
import { Failed } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { Cards } from './Cards';
import styles from './Deck.module.css';
import { EndHandOver, StartHandOver } from './HandOverDialogs';
import { useDeck } from './useDeck';

function Connection(): ReactNode {
  const state = useAppSelector(({ connection }) => connection.state);
  const unsent = useAppSelector(({ outbox }) => outbox.entries.length);
  return (
    <span data-testid="connection-state" data-state={state}>
      {state === 'reconnecting' && (
        <Tag tone="warning">{unsent > 0 ? `Offline, ${unsent} unsent` : 'Offline'}</Tag>
      )}
    </span>
  );
}

function Deck({ profile }: { profile: Id }): ReactNode {
  const handOver = useAppSelector((state) => state.appState.handOver);
  const customer = useRecord('profiles', profile);
  const deck = useDeck(profile, customer, handOver !== undefined);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <div className={styles.deck}>
      <header>
        {!handOver && (
          <LinkButton href={personLink(profile)} aria-label="Leave the deck" icon={<ArrowLeftOutlined />} />
        )}
        <h1>
          For <bdi>{cardNameOf(customer) || 'you'}</bdi>
          {deck.people && <small>{deck.people.length} to go</small>}
        </h1>
        <Connection />
        <Button
          icon={<LockOutlined aria-hidden />}
          disabled={!handOver && !deck.people}
          onClick={() => setAsking(true)}
        >
          {handOver ? 'Staff' : 'Hand over'}
        </Button>
      </header>
      {customer === null ? (
        <Failed title="There is no such person" message="Their profile may have been removed." />
      ) : (
        <Cards deck={deck} isCovered={isAsking} isHandedOver={handOver !== undefined} />
      )}
      {isAsking &&
        (handOver ? (
          <EndHandOver handOver={handOver} onClose={close} />
        ) : (
          <StartHandOver profile={profile} withheld={deck.withheld} onClose={close} />
        ))}
    </div>
  );
}

export default function DeckPage(): ReactNode {
  const profile = useSearchParams()[0].get('profile') ?? '';
  const isHandedOver = useAppSelector((state) => state.appState.handOver !== undefined);
  // Starting afresh keeps a customer from undoing what staff answered, and so from seeing a withheld card.
  return <Deck key={`${profile} ${isHandedOver}`} profile={profile} />;
}
