import { Switch } from 'antd';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { actionOf } from '@/protocol/endpoint';
import { EVENINGS_API, type Overview, type PaperAnswer } from '@/protocol/evenings';
import { useWrite, type WriteState } from '@/records/useWrite';
import { useMay } from '@/store/hooks';
import { Panel } from '@/ui/layout/Panel';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { Outcome } from '@/ui/request/RequestForm';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import styles from './CardGrid.module.css';
import type { Night } from './useNight';

type Mark = PaperAnswer['decision'];

const MARKS_BY_KEY: Record<string, Mark> = {
  y: 'like',
  '1': 'like',
  n: 'pass',
  '0': 'pass',
  backspace: '',
  delete: '',
};
const AFTER_TAP: Record<Mark, Mark> = { '': 'like', like: 'pass', pass: '' };
const WORDS: Record<Mark, string> = { '': 'no answer', like: 'yes', pass: 'no' };

function moveFocus(cell: HTMLElement, key: string): void {
  const cells = [...(cell.closest('table')?.querySelectorAll('button') ?? [])];
  const isUpOrDown = key === 'arrowup' || key === 'arrowdown';
  const line = isUpOrDown ? cells.filter((other) => other.dataset.round === cell.dataset.round) : cells;
  line[
    line.findIndex((other) => other === cell) + (key === 'arrowup' || key === 'arrowleft' ? -1 : 1)
  ]?.focus();
}

/** What was entered here shows until the server's overview says the same, and so also offline. */
function useMarks(
  evening: Id,
  seats: Overview['seats'],
): [(swiper: Id, target: Id) => Mark, (answer: PaperAnswer) => void, WriteState] {
  const [entered, setEntered] = useState<Record<string, Mark>>({});
  const [write, state] = useWrite();
  const stored = useMemo(
    () =>
      new Map(
        seats.flatMap(({ a, b, answerA, answerB }) => [
          [a + b, answerA],
          [b + a, answerB],
        ]),
      ),
    [seats],
  );
  useEffect(
    () =>
      setEntered((all) =>
        Object.fromEntries(Object.entries(all).filter(([pair, mark]) => stored.get(pair) !== mark)),
      ),
    [stored],
  );
  async function enter(answer: PaperAnswer): Promise<void> {
    const pair = answer.swiper + answer.target;
    setEntered((all) => ({ ...all, [pair]: answer.decision }));
    if (
      !(await write(actionOf(EVENINGS_API.answers, { id: evening, answers: [answer] }), 'Enter a paper card'))
    )
      setEntered(({ [pair]: refused, ...others }) => others);
  }
  return [
    (swiper, target) => entered[swiper + target] ?? stored.get(swiper + target) ?? '',
    (answer) => void enter(answer),
    state,
  ];
}

function Grid({
  night: { evening, attendees, numbers },
  seats,
}: {
  night: Night;
  seats: Overview['seats'];
}): ReactNode {
  const [markOf, enter, writing] = useMarks(evening.id, seats);
  const mayEdit = useMay(EDITORS) && evening.status !== 'released';
  const partners = new Map(
    seats.flatMap(({ round, a, b }) =>
      b
        ? [
            [round + a, b],
            [round + b, a],
          ]
        : [],
    ),
  );
  const rounds = Array.from({ length: evening.round }, (_, played) => played + 1);
  const cards = attendees
    .map(({ profile, number }) => ({
      profile,
      number,
      met: rounds.map((round) => partners.get(round + profile)),
    }))
    .filter(({ met }) => met.some(Boolean))
    .map((card) => ({
      ...card,
      open: card.met.filter((target) => target && !markOf(card.profile, target)).length,
    }))
    .sort((a, b) => a.number - b.number);
  const incomplete = cards.filter(({ open }) => open > 0).map(({ profile }) => profile);
  // Fixed when it is switched on, so that a card does not vanish under the host's hands.
  const [only, setOnly] = useState<Id[]>();

  function cell(swiper: Id, target: Id, round: number): ReactNode {
    const mark = markOf(swiper, target);
    function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
      const key = event.key.toLowerCase();
      const decision = MARKS_BY_KEY[key];
      if (event.ctrlKey || event.metaKey || (decision === undefined && !key.startsWith('arrow'))) return;
      event.preventDefault();
      if (decision !== undefined && decision !== mark) enter({ swiper, target, decision });
      if (decision !== '') moveFocus(event.currentTarget, key);
    }
    return (
      <button
        type="button"
        disabled={!mayEdit}
        data-round={round}
        data-mark={mark}
        aria-label={`${numbers[swiper]} about ${numbers[target]}: ${WORDS[mark]}`}
        onKeyDown={onKeyDown}
        onClick={() => enter({ swiper, target, decision: AFTER_TAP[mark] })}
      >
        {numbers[target]}
      </button>
    );
  }
  const filter = (
    <label className={styles.filter}>
      Only incomplete{' '}
      <Switch checked={Boolean(only)} onChange={(isOn) => setOnly(isOn ? incomplete : undefined)} />
    </label>
  );
  return (
    <Panel
      title={
        incomplete.length > 0
          ? `${incomplete.length} of ${formatCount(cards.length, 'card')} incomplete`
          : 'Every card is complete'
      }
      aside={filter}
      footer={
        mayEdit &&
        'Each cell is that round’s partner. Type Y or N, or tap. Backspace clears, and the arrows move.'
      }
      flush
    >
      <Outcome request={writing} />
      <div className={styles.scroller}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <th scope="col">Card of</th>
              <th scope="col">Missing</th>
              {rounds.map((round) => (
                <th key={round} scope="col">
                  R{round}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cards
              .filter(({ profile }) => only?.includes(profile) ?? true)
              .map(({ profile, number, met, open }) => (
                <tr key={profile}>
                  <th scope="row">
                    <span>
                      <b>{number}</b> <PersonChip id={profile} />
                    </span>
                  </th>
                  <td>{open > 0 && <Tag tone="warning">{open}</Tag>}</td>
                  {met.map((target, played) => (
                    <td key={played}>{target && cell(profile, target, played + 1)}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

export function CardGrid({ night }: { night: Night }): ReactNode {
  if (night.evening.round === 0)
    return (
      <Panel>
        <Empty title="No round yet">Guests’ answers appear here, and paper cards are entered here.</Empty>
      </Panel>
    );
  return night.overview ? (
    <Grid night={night} seats={night.overview.seats} />
  ) : (
    <Awaited what="The cards" failure={night.failure} />
  );
}
