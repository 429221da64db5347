import type { ReactNode } from 'react';
import { takesCandidates } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import type { Query } from '@/domain/query';
import { NextDue } from '@/records/people/standing';
import { useRows } from '@/store/hooks';
import { workbenchLink } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { PersonName } from '@/ui/people/PersonName';
import { PersonPicker } from '@/ui/people/PersonPicker';
import styles from './Suggestions.module.css';

const DUE_FIRST: Query<'customers'> = {
  collection: 'customers',
  where: [{ field: 'nextDue', op: '!=', value: '' }],
  sort: ['nextDue'],
  perPage: 7,
};

const open = (customer: Id | undefined): void => void (customer && navigate(workbenchLink(customer)));

/** Opens the workbench of the customer who is chosen. Those who are due first need no typing. */
export function CustomerPicker({ label, hint = label }: { label: string; hint?: string }): ReactNode {
  const due = useRows(DUE_FIRST).rows ?? [];
  const isDue = (profile: Id): boolean => due.some((row) => row.profile === profile);
  const offered = due.map((row) => ({
    value: row.profile,
    label: (
      <span className={styles.due}>
        <PersonName id={row.profile} /> <NextDue row={row} />
      </span>
    ),
  }));
  return (
    <div className={styles.picker}>
      <PersonPicker
        aria-label={label}
        placeholder={hint}
        value=""
        offered={offered}
        accepts={({ customer }) => takesCandidates(customer)}
        onChange={(profile) => open(due.find((row) => row.profile === profile)?.id)}
        onHit={({ id, customer }) => !isDue(id) && open(customer?.id)}
      />
    </div>
  );
}
