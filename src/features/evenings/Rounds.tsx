import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { roomOf } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { type ControlStep, EVENINGS_API } from '@/protocol/evenings';
import { useCall } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { Panel } from '@/ui/layout/Panel';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { eveningLink } from '@/ui/navigation/links';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { Hint, Inline } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { useLatestFailure } from '@/ui/request/useLatestFailure';
import { Tag } from '@/ui/tags/Tag';
import { useCalendar } from '@/ui/time/calendar';
import { clockText, roundText, useSecondsLeft } from './countdown';
import styles from './Evenings.module.css';
import RoomScreen from './RoomScreen';
import { ShownOn } from './ShownOn';
import type { Night } from './useNight';

const FRESH_SECONDS = 2;

function outlookOf({ evening: { round, rounds }, overview }: Night): string {
  if (!overview) return '';
  const needed = overview.roundsNeeded;
  if (needed === 0) return round > 0 ? 'Everyone has met everyone they can.' : 'Check guests in to begin.';
  if (rounds > 0 && round >= rounds) return 'This is the last round.';
  const all = `${formatCount(needed, round > 0 ? 'more round' : 'round')} for everyone to meet.`;
  return rounds > 0 && rounds - round < needed
    ? `${formatCount(rounds - round, 'round')} to go. It would take ${all}`
    : `It takes ${all}`;
}

function Controls({ night }: { night: Night }): ReactNode {
  const { evening, overview } = night;
  const { id, round, rounds, status, pausedMs } = evening;
  const seconds = useSecondsLeft(evening, useCalendar().clockOffsetMs);
  const [start, starting] = useCall(EVENINGS_API.nextRound);
  const [control, controlling] = useCall(EVENINGS_API.control);
  const failed = useLatestFailure(starting, controlling);
  const mayHost = useMay(EDITORS) && status !== 'released';
  const hasNext = overview?.roundsNeeded !== 0 && (rounds === 0 || round < rounds);
  const step = (name: ControlStep, label: string, isMain = false): ReactNode => (
    <Button
      size="large"
      type={isMain ? 'primary' : 'default'}
      onClick={() => void control({ id, step: name })}
    >
      {label}
    </Button>
  );
  // The second tap of a double tap would otherwise land on the next round's button.
  const isFresh = seconds > evening.roundMinutes * 60 - FRESH_SECONDS && !pausedMs && starting.isSuccess;
  return (
    <Panel>
      <div className={styles.controls}>
        <div>
          <h2>{round > 0 ? roundText(evening) : 'Before the first round'}</h2>
          <Hint>
            {status === 'closed'
              ? 'The cards are closed.'
              : status === 'released'
                ? 'The evening is over.'
                : outlookOf(night)}
          </Hint>
        </div>
        {status === 'running' && (
          <output role="timer" data-paused={pausedMs > 0 || undefined}>
            {clockText(seconds)}
          </output>
        )}
        {mayHost && (
          <Inline>
            {status === 'running' &&
              seconds > 0 &&
              (pausedMs ? step('resume', 'Resume') : step('pause', 'Pause'))}
            {status === 'running' && step('extend', 'One more minute')}
            {status === 'running' && step('close', 'Close the cards', !hasNext)}
            {status === 'closed' && step('reopen', 'Reopen the cards')}
            {status !== 'closed' && (hasNext || round === 0) && (
              <Button
                size="large"
                type="primary"
                disabled={!hasNext || isFresh}
                loading={starting.isLoading}
                onClick={() => void start({ id, after: round })}
              >
                Start round {round + 1}
              </Button>
            )}
            {status === 'closed' && (
              <LinkButton href={eveningLink(id, 'results')}>See the results</LinkButton>
            )}
          </Inline>
        )}
      </div>
      {failed && <Outcome request={failed} />}
    </Panel>
  );
}

export function Rounds({ night }: { night: Night }): ReactNode {
  const { evening, overview, numbers } = night;
  const [showsRoom, setShowsRoom] = useState(false);
  const mayEdit = useMay(EDITORS);
  const now = overview?.seats.filter(({ round }) => round === evening.round) ?? [];
  const resting = now.filter(({ table }) => table === 0);
  const guest = (profile: Id, answer?: string): ReactNode => (
    <span key={profile} className={styles.seated}>
      <b className={styles.number}>{numbers[profile]}</b>
      <PersonChip id={profile} />
      {answer && <Tag tone="good">Answered</Tag>}
    </span>
  );
  return (
    <>
      <Controls night={night} />
      {now.length > 0 && (
        <Panel
          title="Tables"
          aside={
            evening.status === 'running' && (
              <Button type="text" onClick={() => setShowsRoom(true)}>
                Show as on the wall
              </Button>
            )
          }
        >
          <ol className={styles.tables}>
            {now
              .filter(({ table }) => table > 0)
              .map(({ id, table, a, b, answerA, answerB }) => (
                <li key={id}>
                  <small>Table {table}</small>
                  {guest(a, answerA)}
                  {guest(b, answerB)}
                </li>
              ))}
            {resting.length > 0 && (
              <li>
                <small>Sitting out</small>
                {resting.map(({ a }) => guest(a))}
              </li>
            )}
          </ol>
        </Panel>
      )}
      {mayEdit && evening.status !== 'released' && <ShownOn night={night} />}
      {showsRoom && (
        <>
          <RoomScreen room={roomOf(evening, now, numbers)} />
          <Button className={styles.leaveRoom} onClick={() => setShowsRoom(false)}>
            Back
          </Button>
        </>
      )}
    </>
  );
}
