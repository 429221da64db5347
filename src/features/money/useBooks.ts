import type { CollectionName } from '@/domain/collections';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import type { Books } from '@/domain/money/settlement';
import { is, type Query } from '@/domain/query';
import { useRows } from '@/store/hooks';

const MOST_ROWS = 1000;

/** A customer's money, with what this device has yet to send. Undefined until all of it is there. */
export function useBooks(customer: Id): { books?: Books; failure?: Failure } {
  const theirs = <Name extends CollectionName>(collection: Name): Query<Name> => ({
    collection,
    where: [is('customer', customer)],
    sort: ['-created'],
    perPage: MOST_ROWS,
  });
  const sales = useRows(theirs('sales'));
  const instalments = useRows(theirs('instalments'));
  const payments = useRows(theirs('payments'));
  return sales.rows && instalments.rows && payments.rows
    ? { books: { sales: sales.rows, instalments: instalments.rows, payments: payments.rows } }
    : { failure: sales.failure ?? instalments.failure ?? payments.failure };
}
