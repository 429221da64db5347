import type { ReactNode } from 'react';
import type { Amount } from '@/domain/money/amount';
import { AmountText } from '@/ui/money/AmountText';
import styles from './Money.module.css';

export function Sums({ sums }: { sums: readonly (readonly [label: string, amount: Amount])[] }): ReactNode {
  return (
    <dl className={styles.sums}>
      {sums.map(([label, amount]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <AmountText amount={amount} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
