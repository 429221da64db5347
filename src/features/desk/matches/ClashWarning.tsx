import type { ReactNode } from 'react';
import { isInDiary } from '@/domain/diary/entries';
import { DATE_MINUTES } from '@/domain/introductions/dates';
import type { Match } from '@/domain/match';
import { type Condition, isOneOf } from '@/domain/query';
import { type Instant, MINUTE_MS, toEpochMs, toInstant } from '@/domain/time';
import { useRows } from '@/store/hooks';
import { BookedTime } from '@/ui/desk/BookedTime';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';

const DATE_MS = DATE_MINUTES * MINUTE_MS;

/** Names whichever of the two has another date that would overlap one at this time. */
export function ClashWarning({ match, at }: { match: Match; at: Instant }): ReactNode {
  const people = [match.profileA, match.profileB];
  const where: Condition[] = [
    { anyOf: [isOneOf('profileA', people), isOneOf('profileB', people)] },
    { field: 'dateAt', op: '>', value: toInstant(toEpochMs(at) - DATE_MS) },
    { field: 'dateAt', op: '<', value: toInstant(toEpochMs(at) + DATE_MS) },
  ];
  const { rows } = useRows({ collection: 'matches', where, sort: ['dateAt'] });
  return rows
    ?.filter((other) => other.id !== match.id && isInDiary(other))
    .map(({ id, profileA, profileB, dateAt }) => (
      <Notice key={id} tone="warning">
        <PersonChip id={people.includes(profileA) ? profileA : profileB} /> already has a date on{' '}
        <BookedTime at={dateAt} />.
      </Notice>
    ));
}
