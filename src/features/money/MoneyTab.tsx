import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import { type Amount, sumOf } from '@/domain/money/amount';
import { isOverdue, unpaidOf } from '@/domain/money/instalments';
import { type Books, bySaleDate, paidOf, type Settlement, settlementOf } from '@/domain/money/settlement';
import { Section } from '@/records/drawer/Section';
import shared from '@/records/drawer/Section.module.css';
import { CurrencyPrompt } from '@/records/money/CurrencyPrompt';
import { LastReminder, RemindButton } from '@/records/money/RemindButton';
import { useToday } from '@/store/hooks';
import { AmountText } from '@/ui/money/AmountText';
import { useCurrency } from '@/ui/money/currency';
import { Inline } from '@/ui/request/Layouts';
import { Awaited } from '@/ui/states/Awaited';
import { Notice } from '@/ui/states/Notice';
import styles from './Money.module.css';
import { PaymentButton, RefundButton } from './paymentForms';
import { PaymentLines } from './PaymentLines';
import { SaleCard } from './SaleCard';
import { EarlierSaleButton } from './saleForms';
import { Sums } from './Sums';
import { useBooks } from './useBooks';

function Standing({
  customer,
  books,
  settlement,
}: {
  customer: Customer;
  books: Books;
  settlement: Settlement;
}): ReactNode {
  const today = useToday();
  const { instalments, credit, unpriced } = settlement;
  const overdue = instalments.filter((one) => isOverdue(one, today));
  const unpaid = unpaidOf(instalments);
  const sums: [string, Amount][] = [
    ['Sold', sumOf(books.sales.map(({ amount }) => amount))],
    ['Paid', paidOf(books.payments)],
    credit > 0 ? ['In credit', credit] : ['Unpaid', unpaid],
  ];
  return (
    <>
      <Sums sums={sums} />
      {overdue[0] && (
        <div className={styles.overdue}>
          <span>
            <strong>
              <AmountText amount={unpaidOf(overdue)} /> is overdue.
            </strong>{' '}
            <LastReminder profile={customer.profile} since={overdue[0].dueOn} />
          </span>
          <RemindButton profile={customer.profile} />
        </div>
      )}
      {unpriced > 0 && unpaid > 0 && (
        <Notice tone="info">
          <AmountText amount={unpriced} /> was paid for a contract whose price is not recorded, and covers no
          instalment. If it was meant for a later sale, correct that line and record it again.
        </Notice>
      )}
      {customer.status === 'cancelled' && unpaid > 0 && (
        <Notice tone="warning">
          The contract is cancelled, and <AmountText amount={unpaid} /> is still owed. If you will not collect
          it, waive the rest of the sale.
        </Notice>
      )}
    </>
  );
}

export function MoneyTab({ row: customer }: { row: Customer }): ReactNode {
  const { books, failure } = useBooks(customer.id);
  const hasCurrency = useCurrency() !== '';
  if (!books) return <Awaited what="Their money" failure={failure} />;
  const settlement = settlementOf(books);
  const hasUnrecordedContract =
    Boolean(customer.packageName || customer.termEnd) && books.sales.every(({ renewal }) => renewal);
  const paymentActions = hasCurrency && (
    <Inline>
      {paidOf(books.payments) > 0 && <RefundButton customer={customer} books={books} />}
      <PaymentButton customer={customer} books={books} />
    </Inline>
  );
  return (
    <div className={styles.tab}>
      <CurrencyPrompt />
      <Standing customer={customer} books={books} settlement={settlement} />
      <Section title="Payments" actions={paymentActions}>
        <PaymentLines payments={books.payments} />
      </Section>
      <Section
        title="Sales"
        actions={
          hasCurrency &&
          hasUnrecordedContract && (
            <EarlierSaleButton customer={customer} hasRenewed={books.sales.length > 0} />
          )
        }
      >
        {books.sales.length === 0 && (
          <p className={shared.soft}>
            {hasUnrecordedContract
              ? 'The price of their contract is not recorded.'
              : 'Nothing has been sold to them.'}
          </p>
        )}
        {bySaleDate(books.sales)
          .reverse()
          .map((sale) => (
            <SaleCard
              key={sale.id}
              sale={sale}
              instalments={settlement.instalments.filter((one) => one.sale === sale.id)}
            />
          ))}
      </Section>
    </div>
  );
}
