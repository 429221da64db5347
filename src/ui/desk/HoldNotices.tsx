import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { CreditRule } from '@/domain/package';
import { is, isOneOf, type Query } from '@/domain/query';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';

const MOMENTS: Record<CreditRule, string> = {
  'details sent': 'when details are sent',
  'contacts released': 'when contacts are released',
  'date held': 'once the date is held',
};

export const contractsOnHold = (people: readonly Id[]): Query<'customers'> => ({
  collection: 'customers',
  where: [isOneOf('profile', people), is('status', 'on hold')],
  perPage: people.length,
});

interface Props {
  /** The rows of `contractsOnHold`. */
  contracts: readonly Customer[] | null;
  /** Narrows it to those who pay then. */
  rule?: CreditRule;
}

/** Names whoever is on hold, since a hold does not stop a charge. */
export function HoldNotices({ contracts, rule }: Props): ReactNode {
  return contracts
    ?.filter(({ creditRule }) => !rule || creditRule === rule)
    .map(({ id, profile, creditRule }) => (
      <Notice key={id} tone="warning">
        <PersonChip id={profile} /> is on hold, and is still charged {MOMENTS[creditRule]}.
      </Notice>
    ));
}
