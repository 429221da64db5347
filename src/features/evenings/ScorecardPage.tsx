import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { EVENING_LIMITS, YES_MEANS } from '@/domain/evenings/evening';
import type { Decision } from '@/domain/swipe';
import type { Encounter, Scorecard } from '@/protocol/evenings';
import { GuestPage } from '@/records/guests/GuestPage';
import { callLink, mailLink } from '@/ui/navigation/contactLinks';
import { Hint } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { Empty, Loading } from '@/ui/states/States';
import { clockText, useSecondsLeft } from './countdown';
import styles from './Scorecard.module.css';
import { type OwnCard, useScorecard } from './useScorecard';

interface EncounterProps {
  encounter: Encounter;
  isOpen: boolean;
  onMark: OwnCard['mark'];
}

function Marking({
  encounter: { seat, number, cardName, decision, note },
  isOpen,
  onMark,
}: EncounterProps): ReactNode {
  const choice = (value: Decision, word: string): ReactNode => (
    <Button
      size="large"
      type={decision === value ? 'primary' : 'default'}
      aria-pressed={decision === value}
      disabled={!isOpen && decision !== value}
      onClick={() => isOpen && onMark({ seat, decision: value })}
    >
      {word}
    </Button>
  );
  return (
    <div className={styles.marking} role="group" aria-label={`Number ${number}`}>
      <p>
        <b>{number}</b> <bdi>{cardName}</bdi>
      </p>
      {choice('pass', 'No')}
      {choice('like', 'Yes')}
      <Input
        size="large"
        aria-label="A note for yourself"
        placeholder="A note for yourself"
        maxLength={EVENING_LIMITS.note}
        value={note}
        onChange={({ target }) => onMark({ seat, note: target.value })}
      />
    </div>
  );
}

function Now({
  card,
  clockOffsetMs,
  children,
}: Pick<OwnCard, 'clockOffsetMs'> & { card: Scorecard; children: ReactNode }): ReactNode {
  const seconds = useSecondsLeft(card, clockOffsetMs);
  const table = card.encounters.find(({ round }) => round === card.round)?.table;
  return (
    <section className={styles.now} aria-label="This round">
      <header>
        <span>Round {card.round}</span>
        <span role="timer">{card.pausedMs ? 'Paused' : seconds > 0 ? clockText(seconds) : 'Time is up'}</span>
      </header>
      <h2>{table ? `Table ${table}` : 'A break for you'}</h2>
      {children}
    </section>
  );
}

function Matches({ matches }: Required<Pick<Scorecard, 'matches'>>): ReactNode {
  if (matches.length === 0)
    return (
      <p className={styles.lead}>
        Thank you for coming. There was no mutual match this time, which happens to many guests. We would be
        glad to see you again.
      </p>
    );
  return (
    <section className={styles.now} aria-label="Your matches">
      <h2>You said yes to each other</h2>
      {matches.map(({ number, cardName, email, phone }) => (
        <p key={number} className={styles.match}>
          <strong>
            <bdi>{cardName}</bdi> (number {number})
          </strong>
          {email && <a href={mailLink(email)}>{email}</a>}
          {phone && <a href={callLink(phone)}>{phone}</a>}
        </p>
      ))}
    </section>
  );
}

function OwnScorecard({ secret }: { secret: string }): ReactNode {
  const { card, clockOffsetMs, isDead, isOffline, unsent, refusal, mark } = useScorecard(secret);
  if (!card)
    return (
      <GuestPage title="Your scorecard">
        {isDead ? (
          <Empty title="This scorecard is not open">
            If you have only just checked in, it opens here by itself. Otherwise, please ask the host for your
            code.
          </Empty>
        ) : isOffline ? (
          <Empty title="No connection">This page loads by itself as soon as there is one.</Empty>
        ) : (
          <Loading rows={3} />
        )}
      </GuestPage>
    );
  const isOpen = card.status === 'running';
  const marking = (encounter: Encounter): ReactNode => (
    <Marking key={encounter.seat} encounter={encounter} isOpen={isOpen} onMark={mark} />
  );
  const isNow = ({ round }: Encounter): boolean => isOpen && round === card.round;
  const earlier = card.encounters.filter((one) => !isNow(one)).reverse();
  return (
    <GuestPage title={`${card.cardName ? `${card.cardName}, you` : 'You'} are number\u00a0${card.number}`}>
      {card.status === 'planned' && (
        <p className={styles.lead}>
          Welcome to <bdi>{card.name}</bdi>. Your first table appears here when it begins.
        </p>
      )}
      {card.status === 'closed' && (
        <p className={styles.lead}>
          The cards are closed. Your matches appear here once the host has released them.
        </p>
      )}
      {card.matches && <Matches matches={card.matches} />}
      {isOpen && (
        <Now card={card} clockOffsetMs={clockOffsetMs}>
          {card.encounters.filter(isNow).map(marking)}
        </Now>
      )}
      <p className={styles.state} role="status" data-offline={isOffline || undefined}>
        {isOffline
          ? 'No connection. Your answers are kept on this phone, and sent when it is back.'
          : unsent > 0
            ? 'Saving…'
            : card.encounters.length > 0 && 'All saved'}
      </p>
      {refusal && <Notice tone="warning">{refusal}</Notice>}
      {earlier.length > 0 && (
        <section className={styles.earlier} aria-label="Whom you have met">
          <h2>Whom you have met</h2>
          {earlier.map(marking)}
        </section>
      )}
      {!card.matches && <Hint>{YES_MEANS} You can change an answer until the cards close.</Hint>}
    </GuestPage>
  );
}

export default function ScorecardPage(): ReactNode {
  const secret = useLocationProperty(() => location.hash.slice(1));
  if (!secret)
    return (
      <GuestPage title="Your scorecard">
        <Empty title="Scan your code to open it">The host has your code.</Empty>
      </GuestPage>
    );
  return <OwnScorecard key={secret} secret={secret} />;
}
