import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { type Customer, owed } from '@/domain/customer';
import { firstNameOf } from '@/domain/desk/firstName';
import type { Id } from '@/domain/ids';
import { balanceOf, effectOf, type LedgerEntry } from '@/domain/ledger';
import { capitalise } from '@/domain/text';
import { useAppSelector, usePerson, useToday } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { PersonChip } from '@/ui/people/PersonChip';
import { DateText } from '@/ui/time/Times';
import styles from './Statement.module.css';

const signed = new Intl.NumberFormat('en-US', { signDisplay: 'always' });

function FirstName({ id }: { id: Id }): ReactNode {
  return <bdi>{firstNameOf(usePerson(id)?.name ?? '')}</bdi>;
}

/** The customer's own copy names the others by first name only. */
export function LedgerTable({
  entries,
  forCustomer,
}: {
  entries: readonly LedgerEntry[];
  forCustomer?: boolean;
}): ReactNode {
  const Partner = forCustomer ? FirstName : PersonChip;
  const balance = balanceOf(entries);
  return (
    <table className={styles.ledger}>
      <thead>
        <tr>
          <th>Date</th>
          <th>Reason</th>
          <th>Credits</th>
          <th>Owed</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={entry.id}>
            <td>
              <DateText date={entry.date} />
            </td>
            <td>
              <bdi>{entry.reason}</bdi>
              <div>{entry.partner && <Partner id={entry.partner} />}</div>
            </td>
            <td>
              <small>{capitalise(entry.kind)}</small> {signed.format(effectOf(entry))}
            </td>
            <td>{owed(balanceOf(entries.slice(0, index + 1)))}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={2}>
            {balance.granted} granted, {balance.used} used, {balance.returned} returned
          </td>
          <td colSpan={2}>{owed(balance)} owed</td>
        </tr>
      </tfoot>
    </table>
  );
}

/** Hidden on screen. While it is mounted, it is all that the browser prints. */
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
  return createPortal(
    <article className={styles.statement}>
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
    </article>,
    document.body,
  );
}
