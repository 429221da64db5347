import type { ReactNode } from 'react';
import { type Amount, formatAmount } from '@/domain/money/amount';
import { useCurrency } from './currency';

const IN_ONE_PIECE = { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' };

export function AmountText({ amount }: { amount: Amount }): ReactNode {
  return (
    <data value={amount} style={IN_ONE_PIECE}>
      {formatAmount(amount, useCurrency())}
    </data>
  );
}
