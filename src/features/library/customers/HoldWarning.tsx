import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import type { CreditRule } from '@/domain/package';
import { is, isOneOf } from '@/domain/query';
import { useRows } from '@/store/hooks';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';

const MOMENTS: Record<CreditRule, string> = {
  'details sent': 'when details are sent',
  'contacts released': 'when contacts are released',
  'date held': 'once the date is held',
};

/** Names whoever is on hold, since a hold does not stop a charge. `rule` narrows it to those who pay then. */
export function HoldWarning({ people, rule }: { people: readonly Id[]; rule?: CreditRule }): ReactNode {
  const where = [isOneOf('profile', people), is('status', 'on hold')];
  const { rows } = useRows({ collection: 'customers', where, perPage: people.length });
  return rows
    ?.filter(({ creditRule }) => !rule || creditRule === rule)
    .map(({ id, profile, creditRule }) => (
      <Notice key={id} tone="warning">
        <PersonChip id={profile} /> is on hold, and is still charged {MOMENTS[creditRule]}.
      </Notice>
    ));
}
