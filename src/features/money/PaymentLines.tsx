import { Button } from 'antd';
import type { ReactNode } from 'react';
import { newId } from '@/domain/ids';
import { kindOfPayment, type Payment } from '@/domain/money/records';
import { capitalise } from '@/domain/text';
import { toEpochMs } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import { Lines } from '@/records/drawer/Section';
import shared from '@/records/drawer/Section.module.css';
import { useWrite } from '@/records/useWrite';
import { AmountText } from '@/ui/money/AmountText';
import { AskFirst } from '@/ui/request/AskFirst';
import { Tag } from '@/ui/tags/Tag';
import { useCalendar } from '@/ui/time/calendar';
import { DateText } from '@/ui/time/Times';
import styles from './Money.module.css';

export function PaymentDay({ at }: Pick<Payment, 'at'>): ReactNode {
  return <DateText date={dateIn(toEpochMs(at), useCalendar().timeZone)} />;
}

function CorrectButton({ payment: { id, customer, sale, amount, at } }: { payment: Payment }): ReactNode {
  const [write] = useWrite();
  // The server needs only `corrects`. The rest shows the line while it waits on this device.
  const values = { corrects: id, customer, sale, amount: -amount, at };
  const correct = (): Promise<boolean> =>
    write(
      { kind: 'create', collection: 'payments', record: newId(), values },
      { label: 'Correct a payment', done: 'The line is cancelled out' },
    );
  return (
    <AskFirst
      question="Was this line a mistake?"
      consequence="A second line with the same date cancels it out. You can then record the right one."
      action="Cancel it out"
      onConfirm={correct}
    >
      <Button type="text">Correct</Button>
    </AskFirst>
  );
}

export function PaymentLines({ payments }: { payments: readonly Payment[] }): ReactNode {
  const corrected = new Set(payments.map(({ corrects }) => corrects));
  const rows = [...payments].sort((a, b) => b.at.localeCompare(a.at) || b.created.localeCompare(a.created));
  return (
    <Lines view={{ rows }} whenEmpty="No payment is recorded.">
      {(payment) => {
        const { id, method, ref, note, corrects, amount } = payment;
        return (
          <>
            <span>
              {capitalise(kindOfPayment(payment))} on <PaymentDay at={payment.at} />
              <bdi className={shared.soft}>{[capitalise(method), ref, note].filter(Boolean).join(' · ')}</bdi>
            </span>
            {corrected.has(id) ? <Tag>Corrected</Tag> : !corrects && <CorrectButton payment={payment} />}
            <span className={styles.amount} data-void={corrected.has(id) || Boolean(corrects) || undefined}>
              <AmountText amount={amount} />
            </span>
          </>
        );
      }}
    </Lines>
  );
}
