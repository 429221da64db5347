// A timeline is read from rows where it can be: they keep their own times after an import, and are there offline.
import { useEffect } from 'react';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { fieldOf, is, isOneOf, type Query } from '@/domain/query';
import { answersOf, eitherSide, feedbackFrom, notesOn } from '@/records/people/queries';
import { useHistory } from '@/store/history';
import { useRows } from '@/store/hooks';
import { useHeld } from '@/ui/live/useHeld';
import type { Source } from './entries';
import {
  type Entry,
  joined,
  LOGGED_STEPS,
  ofAnswer,
  ofCredit,
  ofEvening,
  ofEvent,
  ofFeedback,
  ofHold,
  ofMatch,
  ofMessage,
  ofNote,
} from './wording';

/** An old match can have a recent step, so more of them are read than are shown. */
const MOST_MATCHES = 100;

const MOST_EVENINGS = 50;

/** The query is sorted by a time, newest first. */
function useSource<Name extends CollectionName>(
  query: Query<Name>,
  entriesOf: (row: Rows[Name]) => Entry | Entry[],
): Source<Entry> {
  const view = useRows(query);
  const { rows, hasMore, isPartial, failure } = useHeld(view, !view.rows && !view.failure);
  const oldest = hasMore ? rows?.at(-1) : undefined;
  return {
    entries: rows?.flatMap(entriesOf) ?? [],
    horizon: oldest && String(Reflect.get(oldest, fieldOf(query.sort?.[0] ?? ''))),
    state: failure || isPartial ? 'partial' : rows ? 'whole' : 'loading',
  };
}

function useLoggedSteps(person: Id, size: number): Source<Entry> {
  const { events, hasMore, loading, loadMore, failure } = useHistory({ person, types: LOGGED_STEPS });
  const entries = events.flatMap((event) => ofEvent(event, person));
  const needsMore = hasMore && !loading && !failure && entries.length < size;
  useEffect(() => void (needsMore && loadMore()), [needsMore, loadMore, events.length]);
  return {
    entries,
    horizon: hasMore && !failure ? events.at(-1)?.at : undefined,
    state: failure ? 'partial' : loading && events.length === 0 ? 'loading' : 'whole',
  };
}

/** An evening counts once it has begun. */
function useEvenings(person: Id): Source<Entry> {
  const visits = useRows({
    collection: 'attendees',
    where: [is('profile', person), isOneOf('status', ['arrived', 'left'])],
    sort: ['-created'],
    perPage: MOST_EVENINGS,
  });
  const ids = visits.rows?.map(({ evening }) => evening) ?? [];
  const evenings = useRows(
    ids.length > 0 ? { collection: 'evenings', where: [isOneOf('id', ids)], perPage: MOST_EVENINGS } : null,
  );
  const isPartial = [visits, evenings].some((view) => view.failure ?? view.isPartial);
  return {
    entries: evenings.rows?.filter(({ round }) => round > 0).map(ofEvening) ?? [],
    state: isPartial ? 'partial' : visits.rows ? 'whole' : 'loading',
  };
}

/** A further kind of record needs one line here. `size` is how many entries are wanted. */
export function useSources(profile: Profile, size: number): Source<Entry>[] {
  const { id } = profile;
  const theirs = { where: [is('profile', id)], sort: ['-created'], perPage: size };
  return [
    useSource(notesOn(id, size), ofNote),
    useSource(feedbackFrom(id, size), ofFeedback),
    useSource({ ...theirs, collection: 'messages', where: [...theirs.where, is('user', '')] }, ofMessage),
    useSource({ ...theirs, collection: 'ledger' }, ofCredit),
    useSource({ ...theirs, collection: 'holds' }, ofHold),
    useLoggedSteps(id, size),
    useEvenings(id),
    useSource(
      {
        collection: 'matches',
        where: [eitherSide(id)],
        sort: ['-at'],
        perPage: Math.max(size, MOST_MATCHES),
      },
      (match) => ofMatch(match, id),
    ),
    useSource(answersOf(id, size), ofAnswer),
    { entries: [joined(profile)], state: 'whole' },
  ];
}
