import type { ReactNode } from 'react';
import { cardNameOf } from '@/domain/cardName';
import { owed } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { balanceOf, effectOf, type LedgerEntry } from '@/domain/ledger';
import { capitalise } from '@/domain/text';
import { useRecord } from '@/store/hooks';
import { PersonChip } from '@/ui/people/PersonChip';
import { DateText } from '@/ui/time/Times';
import styles from './Statement.module.css';

const signed = new Intl.NumberFormat('en-US', { signDisplay: 'always' });

function FirstName({ id }: { id: Id }): ReactNode {
  return <bdi>{cardNameOf(useRecord('profiles', id))}</bdi>;
}

/** The customer's own copy names the others by card name only. */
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
