import type { ReactNode } from 'react';
import type { Match } from '@/domain/match';
import { is, isOneOf } from '@/domain/query';
import { useRows } from '@/store/hooks';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';

/** Names whoever of the pair is on hold, since a hold does not stop a charge. */
export function HoldWarning({ match }: { match: Match }): ReactNode {
  const where = [isOneOf('profile', [match.profileA, match.profileB]), is('status', 'on hold')];
  const { rows } = useRows({ collection: 'customers', where, perPage: 2 });
  return rows?.map(({ id, profile }) => (
    <Notice key={id} tone="warning">
      <PersonChip id={profile} /> is on hold, and is charged for an introduction as at any other time.
    </Notice>
  ));
}
