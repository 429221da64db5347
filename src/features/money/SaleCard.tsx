import { Button, Typography } from 'antd';
import type { ReactNode } from 'react';
import { OWNERS } from '@/domain/account';
import { formatAmount } from '@/domain/money/amount';
import { unpaidOf } from '@/domain/money/instalments';
import type { Instalment, Sale } from '@/domain/money/records';
import { editOf } from '@/domain/write';
import shared from '@/records/drawer/Section.module.css';
import { useWrite } from '@/records/useWrite';
import { useMay, useToday } from '@/store/hooks';
import { Due } from '@/ui/desk/deadlines';
import { AmountText } from '@/ui/money/AmountText';
import { useCurrency } from '@/ui/money/currency';
import { AskFirst } from '@/ui/request/AskFirst';
import { Tag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';
import { ContractFile } from './ContractFile';
import styles from './Money.module.css';
import { PlanButton } from './PlanButton';
import { EditSaleButton } from './saleForms';

interface Props {
  sale: Sale;
  instalments: readonly Instalment[];
}

function InstalmentLine({ instalment: { dueOn, amount, unpaid } }: { instalment: Instalment }): ReactNode {
  const today = useToday();
  return (
    <li>
      <span>
        Due <DateText date={dueOn} />
        {unpaid > 0 && unpaid < amount && (
          <span className={shared.soft}>
            <AmountText amount={unpaid} /> left to pay
          </span>
        )}
      </span>
      {unpaid === 0 ? <Tag tone="good">Paid</Tag> : dueOn <= today && <Due date={dueOn} today={today} />}
      <span className={styles.amount}>
        <AmountText amount={amount} />
      </span>
    </li>
  );
}

function Endings({ sale, instalments }: Props): ReactNode {
  const [[write], isOwner] = [useWrite(), useMay(OWNERS)];
  const unpaid = unpaidOf(instalments);
  const rest = formatAmount(unpaid, useCurrency());
  const waive = (): Promise<boolean> =>
    write(editOf('sales', sale, { waived: sale.waived + unpaid }), {
      label: 'Waive the rest of a sale',
      done: `${rest} is waived`,
    });
  const remove = (): Promise<boolean> =>
    write(
      { kind: 'delete', collection: 'sales', record: sale.id },
      { label: 'Take back a sale', done: 'The sale is taken back' },
    );
  return (
    <>
      {unpaid > 0 && (
        <AskFirst
          question={`Waive ${rest}?`}
          consequence="They no longer owe it, and it comes off the sale. The contract stays as it is."
          action="Waive it"
          onConfirm={waive}
        >
          <Button type="text">Waive the rest</Button>
        </AskFirst>
      )}
      {isOwner && (
        <AskFirst
          question="Was this sale a mistake?"
          consequence={`It is deleted with its instalments and its file.${sale.effect ? ' Its unused credits go, and so does its term unless a later sale or an edit has changed that.' : ''} Payments stay, as credit.`}
          action="Take it back"
          onConfirm={remove}
        >
          <Button type="text">Take the sale back</Button>
        </AskFirst>
      )}
    </>
  );
}

export function SaleCard({ sale, instalments }: Props): ReactNode {
  const { packageName, renewal, soldOn, price, discount, waived, amount, paymentLink } = sale;
  const currency = useCurrency();
  const deductions = [
    discount > 0 && `${formatAmount(discount, currency)} discount`,
    waived > 0 && `${formatAmount(waived, currency)} waived`,
  ].filter(Boolean);
  return (
    <article className={styles.sale} aria-label={`Sale of ${packageName || 'a contract'}`}>
      <header>
        <div>
          <h4>
            <bdi>{packageName || 'Contract'}</bdi>
          </h4>
          <span className={shared.soft}>
            {renewal ? 'Renewed' : 'Sold'} on <DateText date={soldOn} />
            {deductions.length > 0 &&
              ` for ${formatAmount(price, currency)}, less ${deductions.join(' and ')}`}
          </span>
        </div>
        <EditSaleButton sale={sale} />
        <span className={styles.amount}>{price > 0 ? <AmountText amount={amount} /> : 'No price'}</span>
      </header>
      <ul className={shared.lines} aria-label="Instalments">
        {instalments.map((instalment) => (
          <InstalmentLine key={instalment.id} instalment={instalment} />
        ))}
      </ul>
      {paymentLink && (
        <p className={styles.link}>
          <span>Payment link</span>
          <bdi>{paymentLink}</bdi>
          <Typography.Text copyable={{ text: paymentLink }} />
        </p>
      )}
      <footer>
        <ContractFile sale={sale} />
        {amount > 0 && <PlanButton sale={sale} instalments={instalments} />}
        <Endings sale={sale} instalments={instalments} />
      </footer>
    </article>
  );
}
