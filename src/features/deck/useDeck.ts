import { useState } from 'react';
import { shallowEqual } from 'react-redux';
import { mayBeShown } from '@/domain/card';
import type { Failure } from '@/domain/failure';
import { type Id, newId } from '@/domain/ids';
import { partnerOf } from '@/domain/match';
import { nameOf, type Profile } from '@/domain/profile';
import { is, isOneOf } from '@/domain/query';
import { OPEN_SUGGESTION_STATUSES } from '@/domain/suggestion';
import type { Decision } from '@/domain/swipe';
import { toInstant } from '@/domain/time';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { useWrite } from '@/records/useWrite';
import { useAppSelector, useRows, useWindow } from '@/store/hooks';
import { selectRow } from '@/store/selectors';

/** A filter holds at most 200 expressions and 3,500 characters. */
const MOST_CARDS = 100;
const MOST_ANSWERS = 200;

export interface Answer {
  swipe: Id;
  person: Profile;
  decision: Decision;
  reason: string;
}

export interface Deck {
  /** Those still to be answered, the next one first. Undefined while loading. */
  people?: Profile[];
  /** How many of them a customer may not see. */
  withheld: number;
  failure?: Pick<Failure, 'message'>;
  problem?: string;
  last?: Answer;
  /** Someone liked since the deck was opened, with whom the server has made a match. */
  matched?: Profile;
  answer(person: Profile, decision: Decision): void;
  explain(reason: string): void;
  undo(): void;
  acknowledgeMatch(): void;
}

/** Offline, the rows kept on the device answer these queries, and unsent swipes are laid over them. */
export function useDeck(id: Id, customer: Profile | null | undefined, isHandedOver: boolean): Deck {
  const [answers, setAnswers] = useState<Answer[]>([]);
  /** Back in front at once, though their suggestions reopen only when the server has heard. */
  const [undone, setUndone] = useState<Id[]>([]);
  const [acknowledged, setAcknowledged] = useState<Id[]>([]);
  const [write, writing] = useWrite();
  const clockOffsetMs = useAppSelector((state) => state.connection.clockOffsetMs);

  const suggestions = useRows({
    collection: 'suggestions',
    where: [is('profile', id), isOneOf('status', OPEN_SUGGESTION_STATUSES)],
    // A new suggestion joins at the back, never in place of the card under a finger.
    sort: ['created'],
    perPage: MOST_CARDS,
  });
  const swipes = useRows({
    collection: 'swipes',
    where: [is('swiper', id)],
    sort: ['-created'],
    perPage: MOST_ANSWERS,
  });
  const matches = useRows({
    collection: 'matches',
    where: [{ anyOf: [is('profileA', id), is('profileB', id)] }],
    sort: ['-created'],
  });

  // Where the candidate is asked first, the customer sees nothing before their yes.
  const due = suggestions.rows?.filter(({ first, status }) => first !== 'candidate' || status === 'sent');
  const candidates = [...new Set([...undone, ...(due ?? []).map(({ candidate }) => candidate)])];
  const wanted = candidates.slice(0, MOST_CARDS).sort();
  const profiles = useWindow(
    wanted.length > 0
      ? { collection: 'profiles', where: [isOneOf('id', wanted)], perPage: MOST_CARDS }
      : null,
  );
  // Read past the window, which is another one after each answer and would leave the screen blank meanwhile.
  const held = useAppSelector(
    (state) => candidates.flatMap((candidate) => selectRow(state, 'profiles', candidate) ?? []),
    shallowEqual,
  );

  const answered = new Set([
    ...answers.map(({ person }) => person.id),
    ...(swipes.rows ?? []).map(({ target }) => target),
  ]);
  const waiting = held.filter((person) => !answered.has(person.id));
  const showable = waiting.filter((person) => customer && mayBeShown(person, customer));
  const isLoading =
    !customer ||
    !suggestions.rows ||
    !(swipes.rows ?? swipes.failure) ||
    (held.length < wanted.length && !profiles.ids);

  const people = isHandedOver ? showable : waiting;
  const mayLackCards = suggestions.isPartial || (profiles.isPartial && held.length < wanted.length);
  const isCutShort = people.length === 0 && Boolean(mayLackCards);

  const last = answers.at(-1);
  const partners = (matches.rows ?? []).map((match) => partnerOf(match, id));
  const match = answers.find(
    ({ swipe, person, decision }) =>
      decision === 'like' && partners.includes(person.id) && !acknowledged.includes(swipe),
  );
  const forget = (swipe: Id): void => setAnswers((all) => all.filter((one) => one.swipe !== swipe));
  const about = (person: Profile): string =>
    `the answer of ${nameOf(customer ?? {})} about ${nameOf(person)}`;

  return {
    people: isLoading || isCutShort ? undefined : people,
    withheld: waiting.length - showable.length,
    failure: isCutShort
      ? { message: OFFLINE_MESSAGES.restNeverStored }
      : (suggestions.failure ?? profiles.failure),
    problem: writing.error?.message,
    last,
    matched: match?.person,
    answer(person, decision) {
      const swipe = newId();
      const values = {
        swiper: id,
        target: person.id,
        decision,
        source: 'deck',
        at: toInstant(Date.now() + clockOffsetMs),
      };
      setAnswers([...answers, { swipe, person, decision, reason: '' }]);
      setUndone(undone.filter((other) => other !== person.id));
      void write(
        { kind: 'create', collection: 'swipes', record: swipe, values },
        `Record ${about(person)}`,
      ).then((isKept) => isKept || forget(swipe));
    },
    explain(reason) {
      if (!last) return;
      setAnswers([...answers.slice(0, -1), { ...last, reason }]);
      void write(
        { kind: 'update', collection: 'swipes', record: last.swipe, values: { reason }, expected: {} },
        `Give a reason for ${about(last.person)}`,
      );
    },
    undo() {
      if (!last) return;
      forget(last.swipe);
      setUndone([last.person.id, ...undone]);
      void write(
        { kind: 'delete', collection: 'swipes', record: last.swipe },
        `Take back ${about(last.person)}`,
      );
    },
    acknowledgeMatch: () => match && setAcknowledged([...acknowledged, match.swipe]),
  };
}
