import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import type { LedgerEntry } from '@/domain/ledger';
import { useAppSelector, usePerson, useToday } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { Printout } from '@/ui/layout/Printout';
import { DateText } from '@/ui/time/Times';
import { LedgerTable } from './LedgerTable';

export function Statement({
  customer,
  entries,
}: {
  customer: Customer;
  entries: readonly LedgerEntry[];
}): ReactNode {
  const agency = useAppSelector(selectAgency);
  const name = usePerson(customer.profile)?.name;
  const today = useToday();
  return (
    <Printout>
      <p>
        {agency?.name} {agency?.sample && '(sample agency)'}
      </p>
      <h1>
        Introductions for <bdi>{name}</bdi>
      </h1>
      <p>
        As of <DateText date={today} />.{' '}
        {customer.packageName && (
          <>
            <bdi>{customer.packageName}</bdi>.{' '}
          </>
        )}
        {customer.termEnd && (
          <>
            The term ends on <DateText date={customer.termEnd} />.
          </>
        )}
      </p>
      <LedgerTable entries={entries} forCustomer />
    </Printout>
  );
}
